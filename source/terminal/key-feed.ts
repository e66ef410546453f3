import {unstable_IdlePriority as idlePriority, unstable_scheduleCallback as schedule} from 'scheduler';
import {escape, interrupt, splitKeys} from './split-keys.js';

// An arrow key can arrive in two pieces, the first of which looks like Esc.
const escapeWait = 25;
const sequenceWait = 200;
const longBacklog = 100;

/** Resolves when React has no rendering or effects left to do. */
async function idle(): Promise<void> {
	return new Promise(resolve => {
		setImmediate(() => {
			schedule(idlePriority, () => {
				resolve();
			});
		});
	});
}

export type KeyFeed = {
	readonly push: (chunk: string) => void;
	/** Keys wait until this is called, so that none is lost before Ink listens. */
	readonly start: () => void;
};

/** Delivers keys one at a time. Ink's widgets act on the state of their last render, so each key waits for that. */
export function createKeyFeed(deliver: (key: string) => void): KeyFeed {
	let queue: string[] = [];
	let pending = '';
	let endedInReturn = false;
	let timer: NodeJS.Timeout | undefined;
	let isBusy = true;

	async function next(): Promise<void> {
		// Twice, since an effect may set state and so cause a second render.
		await idle();
		await idle();
		isBusy = false;
		flush();
	}

	function flush(): void {
		const key = isBusy ? undefined : queue.shift();
		if (key !== undefined) {
			isBusy = true;
			deliver(key);
			void next();
		}
	}

	function enqueue(keys: readonly string[]): void {
		// Ctrl+C does not wait its turn behind a long paste.
		queue = queue.length > longBacklog && keys.includes(interrupt) ? [interrupt] : [...queue, ...keys];
		flush();
	}

	return {
		push(chunk) {
			clearTimeout(timer);
			const {keys, rest} = splitKeys(pending + (endedInReturn ? chunk.replace(/^\n/, '') : chunk));
			endedInReturn = chunk.endsWith('\r');
			pending = rest;
			if (rest !== '') {
				timer = setTimeout(() => {
					pending = '';
					enqueue(rest === escape ? [escape] : []);
				}, rest === escape ? escapeWait : sequenceWait);
			}

			enqueue(keys);
		},
		start() {
			void next();
		},
	};
}
