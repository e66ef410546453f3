import type {Card, Shape} from '../card.js';
import type {Goal} from '../goals/goal.js';
import type {Random} from '../random.js';

export const markings = ['auto', 'claim'] as const;
export type Marking = typeof markings[number];

/** Cells that are filled evenly from their own share of the items, such as the B column. */
export type Group = {readonly cells: readonly number[]; readonly items: number};

export type Game = {
	readonly title: string;
	readonly summary: string;
	readonly marking: Marking;
	/** Present in a number game, which needs no list. Ball `n` is item `n - 1`. */
	readonly balls?: {
		readonly names: readonly string[];
		readonly shape: Shape;
		/** Printed above the columns. */
		readonly letters?: readonly string[];
	};
	/** Deals one card, or several that belong together. */
	readonly deal: (random: Random, shape: Shape, items: number) => Card[];
	readonly goals: (shape: Shape) => Goal[];
	/** Present when cards are dealt independently, group by group. It makes the odds exact. */
	readonly groups?: (shape: Shape, items: number) => Group[];
};
