import {
	at, clamp, range, sum,
} from '../arrays.js';
import type {Card} from '../card.js';
import {gameOf} from '../games/index.js';
import {createRandom, shuffle, type Random} from '../random.js';
import {itemsOf} from '../standing.js';
import {firstFinish} from './race.js';
import type {Contest} from './contest.js';

export type Simulation = {readonly within: number[]; readonly games: number; readonly standardError: number};

function dealAll(contest: Contest, random: Random): Card[] {
	const {shape, items, cards, isDealtApart} = contest;
	const dealt: Card[] = [];
	while (dealt.length < cards) {
		dealt.push(...gameOf(contest).deal(random, shape, items).slice(0, isDealtApart ? 1 : cards - dealt.length));
	}

	return dealt;
}

/** Plays games from a fixed seed. Their number is set by the work in each, never by a clock. */
export function simulate(contest: Contest): Simulation {
	const {items, goal, cards} = contest;
	const random = createRandom('odds');
	const turns = range(items, 1);
	const forms = cards * goal.forms.length;
	const deals = clamp(Math.floor(Math.min(1200 / cards, 200_000 / forms)), 3, 200);
	const gamesPerDeal = clamp(Math.floor(20_000_000 / (forms + (turns.length * 10)) / deals), 10, Math.ceil(20_000 / deals));
	const ends = range(turns.length + 1).fill(0);
	const batches = range(deals).map(() => {
		const needs = dealAll(contest, random).flatMap(card => goal.forms.map(form => itemsOf(card, form)));
		const lengths = range(gamesPerDeal).map(() => firstFinish(needs, shuffle(random, turns), turns.length));
		for (const length of lengths) {
			ends[length] = at(ends, length) + 1;
		}

		return lengths;
	});

	const games = deals * gamesPerDeal;
	let ended = 0;
	const within = ends.map(count => {
		ended += count;
		return ended / games;
	});

	// Games on the same cards are related, so the spread between deals counts too. A few deals measure it poorly: take the larger.
	const standardError = Math.max(errorOfMean(batches.flat()), errorOfMean(batches.map(lengths => meanOf(lengths))));
	return {within, games, standardError};
}

function meanOf(values: readonly number[]): number {
	return sum(values) / values.length;
}

function errorOfMean(values: readonly number[]): number {
	const mean = meanOf(values);
	return Math.sqrt(meanOf(values.map(value => (value - mean) ** 2)) / (values.length - 1));
}
