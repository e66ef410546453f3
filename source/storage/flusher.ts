import {open} from 'node:fs/promises';
import {setTimeout} from 'node:timers/promises';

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
	let queue = Promise.resolve();

	async function flushAfter(earlier: Promise<void>): Promise<void> {
		await earlier;
		await setTimeout(frameTime);
		const file = wanted ?? '';
		wanted = undefined;
		// The file may have been moved or removed by now.
		await Promise.allSettled([flush(file)]);
	}

	return file => {
		// One flush serves all the moves that come before it starts.
		queue = wanted === undefined ? flushAfter(queue) : queue;
		wanted = file;
	};
}
