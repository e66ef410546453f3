import {parentPort} from 'node:worker_threads';
import {chancesOf, type Needs} from './engine/odds/chances.js';
import type {Contest} from './engine/odds/contest.js';
import {gameLength} from './engine/odds/length.js';

export type OddsRequest = {readonly contest: Contest} | {readonly needs: Needs};

parentPort?.on('message', (request: OddsRequest) => {
	parentPort?.postMessage('needs' in request ? chancesOf(request.needs) : [gameLength(request.contest).mean]);
});
