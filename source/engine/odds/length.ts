import {sum} from '../arrays.js';
import {gameOf} from '../games/index.js';
import type {Contest} from './contest.js';
import {exactWithin} from './exact.js';
import {simulate} from './simulate.js';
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

export function gameLength(contest: Contest): GameLength {
	const {shape, items, goal, cards} = contest;
	const groups = gameOf(contest).groups?.(shape, items);
	const terms = groups && termsOf(goal, shape, groups);
	const {within, ...error} = terms ? {within: exactWithin(terms, groups, cards)} : simulate(contest);
	const quantile = (share: number): number => within.findIndex(chance => chance >= share - 1e-12);
	return {
		mean: sum(within.map(chance => 1 - chance)),
		median: quantile(0.5),
		range: [quantile(0.05), quantile(0.95)],
		exact: terms !== undefined,
		...error,
		within,
	};
}
