import process from 'node:process';

/** How long work that cannot be called off, such as a download or a name look-up, may keep the program. */
const grace = 250;

const releases: Array<() => void> = [];
let isEnded = false;

export const hasEnded = (): boolean => isEnded;

/** For what would keep the program running. The latest to be taken is the first to be released. */
export function onEnd(release: () => void): void {
	if (isEnded) {
		release();
	} else {
		releases.unshift(release);
	}
}

/** Lets a loop stop between its steps. What it throws is never shown. */
export function stopIfEnded(): void {
	if (isEnded) {
		throw new Error('The program has ended');
	}
}

/** Lets the event loop run out, since a sudden exit is reported to abort Node 24 on Windows. The first code stands. */
export function end(code: number): void {
	if (!isEnded) {
		isEnded = true;
		process.exitCode = code;
		setTimeout(() => process.exit(), grace).unref(); // eslint-disable-line unicorn/no-process-exit -- the last resort
		for (const release of releases) {
			release();
		}
	}
}
