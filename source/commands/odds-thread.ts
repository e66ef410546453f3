import {Worker} from 'node:worker_threads';
import type {Effects} from '../wizard/effects.js';
import type {OddsRequest} from '../odds-worker.js';

/** Works odds out on another thread, so that they never delay a key. The thread starts with the first request. */
export function createOddsThread(): Pick<Effects, 'meanCalls' | 'chances'> {
	const waiting: Array<(result: number[]) => void> = [];
	let worker: Worker | undefined;

	async function run(request: OddsRequest): Promise<number[]> {
		return new Promise(resolve => {
			worker ??= new Worker(new URL('odds-worker.js', import.meta.url)).on('message', (result: number[]) => {
				waiting.shift()?.(result);
			});
			waiting.push(resolve);
			worker.postMessage(request);
		});
	}

	return {
		async meanCalls(contest) {
			const [mean = 0] = await run({contest});
			return mean;
		},
		chances: async needs => run({needs}),
	};
}
