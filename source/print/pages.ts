import type {Card} from '../engine/card.js';
import type {Page} from './blocks.js';
import {cardPages} from './card-pages.js';
import {checkSheet} from './check-sheet.js';
import type {Job} from './job.js';

export function * pagesOf(job: Job, cards: Iterable<Card>): Generator<Page> {
	yield * cardPages(job, cards);
	yield * checkSheet(job);
}
