import {codeOf} from './system-errors.js';

const lockCodes = new Set(['EPERM', 'EACCES', 'EBUSY']);

/** In milliseconds: about half a second in all. */
const pauses = [2, 4, 8, 16, 32, 64, 128, 256];

/** Files that outlasted the whole wait. Each gets one try until it works again, or a folder that is not ours would stall every key. */
const stuck = new Set<string>();

/** Does `work` on a file, again if it is locked: a virus scanner or a sync program holds each new file for a moment. It blocks, as a move is saved before it is shown. */
export function retrying<T>(file: string, work: () => T, waits: readonly number[] = stuck.has(file) ? [] : pauses): T {
	try {
		const result = work();
		stuck.delete(file);
		return result;
	} catch (error) {
		const [wait, ...later] = waits;
		if (!lockCodes.has(codeOf(error) ?? '')) {
			throw error;
		}

		if (wait === undefined) {
			stuck.add(file);
			throw error;
		}

		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
		return retrying(file, work, later);
	}
}
