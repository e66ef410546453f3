import {createRequire} from 'node:module';
import {Worker} from 'node:worker_threads';
import {chancesOf, type Needs} from '../engine/odds/chances.js';
import type {Contest} from '../engine/odds/contest.js';
import type {OddsRequest} from '../odds-worker.js';
import {onEnd} from '../terminal/ending.js';

export type OddsThread = {
	readonly meanCalls: (contest: Contest) => Promise<number>;
	readonly chances: (needs: Needs) => Promise<number[]>;
};

const startWorker = (): Worker => new Worker(createRequire(import.meta.url).resolve('#odds-worker'));

async function meanCallsHere(contest: Contest): Promise<number> {
	// Its code is kept off the launch path.
	const {gameLength} = await import('../engine/odds/length.js');
	return gameLength(contest).mean;
}

/**
Works odds out on another thread, so that they never delay a key. The thread starts with the first request.
If it fails, this thread does the work from then on.
*/
export function createOddsThread(start: () => Worker = startWorker): OddsThread {
	const waiting: Array<(result?: number[]) => void> = [];
	let worker: Worker | undefined;
	let hasFailed = false;
	onEnd(() => worker?.unref());

	function fail(): void {
		hasFailed = true;
		for (const resolve of waiting.splice(0)) {
			resolve();
		}
	}

	function receive(result: number[]): void {
		waiting.shift()?.(result);
		if (waiting.length === 0) {
			// An idle thread must not keep the program from ending.
			worker?.unref();
		}
	}

	/** Resolves to nothing if the thread has failed. */
	async function ask(request: OddsRequest): Promise<number[] | undefined> {
		if (hasFailed) {
			return undefined;
		}

		return new Promise(resolve => {
			waiting.push(resolve);
			try {
				worker ??= start().on('message', receive).on('error', fail).on('exit', fail);
				worker.ref();
				worker.postMessage(request);
			} catch {
				fail();
			}
		});
	}

	return {
		async meanCalls(contest) {
			const [mean] = await ask({contest}) ?? [];
			return mean ?? meanCallsHere(contest);
		},
		chances: async needs => await ask({needs}) ?? chancesOf(needs),
	};
}
