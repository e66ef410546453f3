import {parentPort} from 'node:worker_threads';
import {chancesOf, type Needs} from './engine/odds/chances.js';
import type {Contest} from './engine/odds/contest.js';
import {gameLength} from './engine/odds/length.js';

export type Job = {readonly contest: Contest} | {readonly needs: Needs};

parentPort?.on('message', (job: Job) => {
	parentPort?.postMessage('needs' in job ? chancesOf(job.needs) : [gameLength(job.contest).mean]);
});
