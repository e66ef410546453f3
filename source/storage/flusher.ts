import {closeSync, fdatasync, openSync} from 'node:fs';
import {attempt} from './files.js';

const frameTime = 10;

export type Flusher = {
	readonly flush: (file: string) => void;
	/** Closes the file at once. Windows will not replace a file that is open, even by us. */
	readonly letGo: () => void;
};

/** Has a file flushed to the disk behind the frame, since waiting for that would delay every key. */
export function createFlusher(): Flusher {
	let wanted: string | undefined;
	let descriptor: number | undefined;
	let isBusy = false;

	function letGo(): void {
		const open = descriptor;
		descriptor = undefined;
		if (open !== undefined) {
			attempt(() => {
				closeSync(open);
			});
		}
	}

	// One flush serves all the moves that came before it started.
	function flushNext(): void {
		const file = wanted;
		wanted = undefined;
		letGo();
		// The file may have been moved or removed by now.
		descriptor = file === undefined ? undefined : attempt(() => openSync(file, 'r+'));
		isBusy = descriptor !== undefined;
		if (descriptor !== undefined) {
			fdatasync(descriptor, flushNext);
		}
	}

	return {
		letGo,
		flush(file) {
			wanted = file;
			if (!isBusy) {
				isBusy = true;
				setTimeout(flushNext, frameTime);
			}
		},
	};
}
