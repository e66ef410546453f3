import {sum} from '../arrays.js';
import {gameOf} from '../games/index.js';
import type {Contest} from './contest.js';
import {exactWithin} from './exact.js';
import {effortOf, simulate} from './simulate.js';
import {termsOf} from './terms.js';

/** How many calls it takes to reach the first bingo. */
export type GameLength = {
	readonly mean: number;
	readonly median: number;
	/** Holds at least nine games in ten. */
	readonly range: readonly [number, number];
	readonly exact: boolean;
	/** When simulated: how many games, and the standard error of the mean. */
	readonly games?: number;
	readonly standardError?: number;
	/** The chance of a win within 0, 1, 2, … calls. */
	readonly within: readonly number[];
};

// About half a second. No built-in goal comes near it.
const quickWork = 100_000_000;

function exactly(contest: Contest): GameLength | undefined {
	const {shape, items, goal, cards} = contest;
	const groups = gameOf(contest).groups?.(shape, items);
	const terms = groups && termsOf(goal, shape, groups);
	return terms && summarise({within: exactWithin(terms, groups, cards)}, true);
}

export function gameLength(contest: Contest): GameLength {
	return exactly(contest) ?? summarise(simulate(contest), false);
}

/** For where the length is only an aside: undefined if it would keep someone waiting. */
export function quickLength(contest: Contest): GameLength | undefined {
	return exactly(contest) ?? (effortOf(contest).work > quickWork ? undefined : summarise(simulate(contest), false));
}

function summarise({within, ...error}: Pick<GameLength, 'within' | 'games' | 'standardError'>, exact: boolean): GameLength {
	const quantile = (share: number): number => within.findIndex(chance => chance >= share - 1e-12);
	return {
		mean: sum(within.map(chance => 1 - chance)),
		median: quantile(0.5),
		range: [quantile(0.05), quantile(0.95)],
		exact,
		...error,
		within,
	};
}
