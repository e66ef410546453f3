import type {Needs} from '../engine/odds/chances.js';
import type {Contest} from '../engine/odds/contest.js';
import type {Saver} from '../storage/saver.js';
import type {DeckRequest, LoadedDeck} from '../lists/load-deck.js';

/** All that a front end does to the world, apart from drawing and reading keys. Tests pass their own. */
export type Effects = {
	readonly loadDeck: (request: DeckRequest) => Promise<LoadedDeck>;
	readonly save: Saver['save'];
	/** Resolves to a notice the first time that no voice is found. */
	readonly speak: (text: string) => Promise<string | undefined>;
	readonly meanCalls: (contest: Contest) => Promise<number>;
	readonly chances: (needs: Needs) => Promise<number[]>;
};
