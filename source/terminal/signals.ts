import process from 'node:process';

export const exitCodes = {
	SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143,
};

/** Calls `stop` with the usual exit code when the program is told to end. */
export function onStopSignal(stop: (code: number) => void): void {
	for (const [signal, code] of Object.entries(exitCodes)) {
		process.on(signal, () => {
			stop(code);
		});
	}
}
