import type {Needs} from '../engine/odds/chances.js';
import type {Contest} from '../engine/odds/contest.js';
import type {DeckRequest, LoadedDeck} from '../lists/load-deck.js';

/** The slow work that a front end can ask for. */
export type Effects = {
	readonly loadDeck: (request: DeckRequest) => Promise<LoadedDeck>;
	readonly meanCalls: (contest: Contest) => Promise<number>;
	readonly chances: (needs: Needs) => Promise<number[]>;
};
