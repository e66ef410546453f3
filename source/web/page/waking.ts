const tick = 1000;

/** Longer than any stall of a page that is in use. */
const leastSleep = 5000;

/** Hears of every sign that the phone has slept or changed its network. No one of them comes in all browsers. */
export function onWaking(listener: () => void): void {
	let seenAt = Date.now();

	// A hidden tab's timers are slowed, which would look like one sleep after another.
	function wake(): void {
		seenAt = Date.now();
		if (!document.hidden) {
			listener();
		}
	}

	document.addEventListener('visibilitychange', wake);
	globalThis.addEventListener('online', wake);
	globalThis.addEventListener('pageshow', ({persisted}) => {
		if (persisted) {
			wake();
		}
	});
	setInterval(() => {
		if (Math.abs(Date.now() - seenAt) > leastSleep) {
			wake();
		}

		seenAt = Date.now();
	}, tick);
}
