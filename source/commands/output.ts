import {writeFileSync} from 'node:fs';
import process from 'node:process';
import {stripControls} from '../text/clean.js';

/** Node's stream for a file takes a short write for a whole one, so a disk that fills up would go unnoticed. */
export function guardFileOutput(stop: (error: Error) => never): void {
	process.stdout._write = (chunk: Uint8Array, _encoding, done): void => {
		try {
			writeFileSync(process.stdout.fd, chunk);
		} catch (error) {
			stop(error instanceof Error ? error : new Error(String(error)));
		}

		done();
	};
}

/** Results, to standard output. */
export function print(lines: readonly string[]): void {
	process.stdout.write(lines.map(line => `${line}\n`).join(''));
}

/** Notices, to standard error. Undefined says nothing. */
export function notify(notice: string | undefined): void {
	if (notice) {
		process.stderr.write(`${stripControls(notice)}\n`);
	}
}
