import {once} from 'node:events';
import {createInterface} from 'node:readline';
import type {Readable, Writable} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import {stripControls} from '../text/clean.js';
import {printed, type Line} from './lines.js';

/** Thrown to unwind the game when the user quits or input ends. */
export class Leave extends Error {}

export type Console = {
	readonly say: (...lines: readonly Line[]) => void;
	/** To standard error. Undefined says nothing. */
	readonly notify: (notice: string | undefined) => void;
	/** The next line, trimmed. */
	readonly read: () => Promise<string>;
};

export function createConsole(input: Readable | undefined, output: Writable, errors: Writable): Console {
	const lines = input && createInterface({input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY})[Symbol.asyncIterator]();
	return {
		say(...said) {
			output.write(said.map(line => `${printed(line)}\n`).join(''));
		},
		notify(notice) {
			if (notice) {
				errors.write(`${stripControls(notice)}\n`);
			}
		},
		async read() {
			// Piped lines are all there at once. Pausing lets signals and the voice in, and a slow reader catch up.
			await (output.writableNeedDrain ? once(output, 'drain') : setImmediate());
			const result = await lines?.next();
			if (!result || result.done) {
				throw new Leave();
			}

			return result.value.trim();
		},
	};
}
