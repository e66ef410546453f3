import {
	at, clamp, range, sum,
} from '../arrays.js';
import type {Card} from '../card.js';
import {gameOf} from '../games/index.js';
import {createRandom, shuffle, type Random} from '../random.js';
import type {Contest} from './contest.js';
import {roomOf} from './room.js';

export type Simulation = {readonly within: number[]; readonly games: number; readonly standardError: number};

type Effort = {readonly deals: number; readonly gamesPerDeal: number; readonly work: number};

const leastGames = 10;
// Each game shuffles the whole list, so a list of over 15,000 items gets fewer deals.
const maxShuffled = 30_000_000;

function dealAll(contest: Contest, random: Random): Card[] {
	const {shape, items, cards, isDealtApart} = contest;
	const dealt: Card[] = [];
	while (dealt.length < cards) {
		dealt.push(...gameOf(contest).deal(random, shape, items).slice(0, isDealtApart ? 1 : cards - dealt.length));
	}

	return dealt;
}

/** How much to play is set by the work in each game, never by a clock. A unit of work is one look at one form of one card. */
export function effortOf({items, goal, cards}: Contest): Effort {
	const forms = cards * goal.forms.length;
	const perGame = forms + (items * 10);
	const deals = clamp(Math.floor(Math.min(1200 / cards, 200_000 / forms, maxShuffled / items / leastGames)), 3, 200);
	const gamesPerDeal = clamp(Math.floor(20_000_000 / perGame / deals), leastGames, Math.ceil(20_000 / deals));
	return {deals, gamesPerDeal, work: deals * gamesPerDeal * perGame};
}

/** Plays games from a fixed seed. */
export function simulate(contest: Contest): Simulation {
	const random = createRandom('odds');
	const turns = range(contest.items, 1);
	const {deals, gamesPerDeal} = effortOf(contest);
	const ends = range(turns.length + 1).fill(0);
	const batches = range(deals).map(() => {
		const firstWin = roomOf(dealAll(contest, random), contest);
		const lengths = range(gamesPerDeal).map(() => firstWin(shuffle(random, turns)));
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
