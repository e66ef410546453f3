import type {Card} from '../engine/card.js';
import type {CardSet} from '../engine/sets/card-set.js';
import type {PaperName} from './paper.js';

export const perPageChoices = [1, 2, 4, 6] as const;

/** What to print. */
export type Job = {
	readonly set: CardSet;
	readonly title: string;
	/** Where a drawn goal was read from, for the check sheet's command. */
	readonly goalFile?: string;
	readonly paper: PaperName;
	readonly perPage: typeof perPageChoices[number];
};

/** Writes a file piece by piece, taking cards only as it needs them. */
export type Writer = (job: Job, cards: Iterable<Card>) => Iterable<string> | AsyncIterable<Uint8Array>;
