import type {Needs} from '../engine/odds/chances.js';
import type {Contest} from '../engine/odds/contest.js';
import type {DeckRequest, LoadedDeck} from '../lists/load-deck.js';
import type {Printed} from '../tasks/print.js';
import type {Surroundings} from './draft.js';
import type {PrintOrder} from './printing.js';

/** The work that a front end can ask for, besides playing. */
export type Effects = {
	readonly loadDeck: (request: DeckRequest) => Promise<LoadedDeck>;
	readonly meanCalls: (contest: Contest) => Promise<number>;
	readonly chances: (needs: Needs) => Promise<number[]>;
	readonly print: (order: PrintOrder, file: string) => Promise<Printed>;
	readonly lookAround: () => Pick<Surroundings, 'ownLists' | 'freeName'>;
};
