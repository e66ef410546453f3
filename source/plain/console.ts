import {once} from 'node:events';
import {createInterface} from 'node:readline';
import type {Readable, Writable} from 'node:stream';
import {setImmediate} from 'node:timers/promises';
import {stripControls} from '../text/clean.js';

/** Thrown to unwind the game when the user quits or input ends. */
export class Leave extends Error {}

export type Console = {
	readonly say: (...lines: readonly string[]) => void;
	/** To standard error. Undefined says nothing. */
	readonly notify: (notice: string | undefined) => void;
	/** The next line, trimmed, or an empty one after `seconds`. */
	readonly read: (seconds?: number) => Promise<string>;
};

export function createConsole(input: Readable | undefined, output: Writable, errors: Writable): Console {
	const lines = input && createInterface({input, terminal: false, crlfDelay: Number.POSITIVE_INFINITY})[Symbol.asyncIterator]();
	// A read that timed out stays pending, so that the line it gets is not lost.
	let pending: Promise<IteratorResult<string>> | undefined;

	return {
		say(...texts) {
			output.write(texts.map(text => `${text}\n`).join(''));
		},
		notify(notice) {
			if (notice) {
				errors.write(`${stripControls(notice)}\n`);
			}
		},
		async read(seconds) {
			let timer: NodeJS.Timeout | undefined;
			const timeUp = new Promise<'late'>(resolve => {
				timer = seconds === undefined ? undefined : setTimeout(resolve, seconds * 1000, 'late');
			});
			// Piped lines are all there at once. Pausing lets signals and the voice in, and a slow reader catch up.
			await (output.writableNeedDrain ? once(output, 'drain') : setImmediate());
			pending ??= lines?.next();
			const result = await Promise.race([pending, timeUp]);
			clearTimeout(timer);
			if (result === 'late') {
				return '';
			}

			pending = undefined;
			if (!result || result.done) {
				throw new Leave();
			}

			return result.value.trim();
		},
	};
}
