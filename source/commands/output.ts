import process from 'node:process';
import {stripControls} from '../text/clean.js';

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
