import {open} from 'node:fs/promises';

const frameTime = 10;

async function flush(file: string): Promise<void> {
	const handle = await open(file, 'r+');
	try {
		await handle.datasync();
	} finally {
		await handle.close();
	}
}

/** Returns a function that has a file flushed to the disk behind the frame, since waiting for that would delay every key. */
export function createFlusher(): (file: string) => void {
	let wanted: string | undefined;
	let isBusy = false;

	// One flush serves all the moves that came before it started.
	async function flushAll(): Promise<void> {
		for (let file = wanted; file !== undefined; file = wanted) {
			wanted = undefined;
			await Promise.allSettled([flush(file)]); // eslint-disable-line no-await-in-loop -- one at a time; the file may have been moved or removed by now
		}

		isBusy = false;
	}

	return file => {
		wanted = file;
		if (!isBusy) {
			isBusy = true;
			setTimeout(flushAll, frameTime);
		}
	};
}
