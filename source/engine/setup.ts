import type {Deck} from './deck.js';
import type {Marking} from './games/game.js';
import type {Goal} from './goals/goal.js';
import type {CardSet} from './sets/card-set.js';

/** Players look at their cards on this screen. A host calls for a room, and can check its cards if they are of a set. */
export type Mode =
	| {readonly kind: 'play'; readonly players: readonly string[]}
	| {readonly kind: 'host'; readonly set?: CardSet};

/** All that is decided before a round's first move. */
export type Setup = {
	readonly deck: Deck;
	readonly mode: Mode;
	readonly goal: Goal;
	readonly marking: Marking;
	readonly seed: string;
	/** Counts from 1, and makes each round of a seed differ. */
	readonly number: number;
};

export function setOf({mode}: Setup): CardSet | undefined {
	return mode.kind === 'host' ? mode.set : undefined;
}
