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
	/** As if the key had been typed. */
	readonly press: (key: string) => void;
	/** A frame that no key led to has effects to run too, before its widgets can hear anything. */
	readonly settle: () => void;
	/** Keys wait until this is called, so that none is lost before Ink listens. */
	readonly start: () => void;
};

type Receiver = {
	readonly onKey: (key: string) => void;
	/** What the terminal says of itself does not wait its turn. */
	readonly onReport: (report: string) => void;
	readonly onPaste: (text: string) => void;
	readonly takesPaste: () => boolean;
};

/** How many of the waiting keys are pasted lines: nobody types past Enter before the screen has answered. */
function pasteLength(queue: readonly string[]): number {
	const isText = (key: string): boolean => /^\P{Cc}$/u.test(key);
	const end = queue.findIndex(key => !isText(key) && key !== '\r' && key !== '\t');
	const length = queue.slice(0, end === -1 ? undefined : end).findLastIndex(key => isText(key)) + 1;
	return queue.slice(0, length).includes('\r') ? length : 0;
}

/** Delivers keys one at a time. Ink's widgets act on the state of their last render, so each key waits for that. */
export function createKeyFeed({onKey, onReport, onPaste, takesPaste}: Receiver): KeyFeed {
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
		if (isBusy || queue.length === 0) {
			return;
		}

		isBusy = true;
		const pasted = takesPaste() ? pasteLength(queue) : 0;
		(pasted > 0 ? onPaste : onKey)(queue.splice(0, Math.max(1, pasted)).join(''));
		void next();
	}

	function enqueue(keys: readonly string[]): void {
		// Ctrl+C does not wait its turn behind a long paste.
		queue = queue.length > longBacklog && keys.includes(interrupt) ? [interrupt] : [...queue, ...keys];
		flush();
	}

	return {
		push(chunk) {
			clearTimeout(timer);
			const {keys, reports, rest} = splitKeys(pending + (endedInReturn ? chunk.replace(/^\n/, '') : chunk));
			endedInReturn = chunk.endsWith('\r');
			pending = rest;
			if (rest !== '') {
				timer = setTimeout(() => {
					pending = '';
					enqueue(rest === escape ? [escape] : []);
				}, rest === escape ? escapeWait : sequenceWait);
			}

			for (const report of reports) {
				onReport(report);
			}

			enqueue(keys);
		},
		press(key) {
			queue.unshift(key);
			flush();
		},
		settle() {
			if (!isBusy) {
				isBusy = true;
				void next();
			}
		},
		start() {
			void next();
		},
	};
}
