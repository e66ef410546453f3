import {at} from './arrays.js';
import type {Card, Item} from './card.js';
import type {Deck} from './deck.js';
import type {Marking} from './games/game.js';
import type {Goal} from './goals/goal.js';
import {hasWon, standingOf, type Standing} from './standing.js';

export type Setup = {
	readonly deck: Deck;
	/** Empty when hosting: the cards are on paper. */
	readonly players: readonly string[];
	readonly goal: Goal;
	readonly marking: Marking;
	readonly seed: string;
	/** Counts from 1, and makes each round of a seed differ. */
	readonly number: number;
};

/** A call or a spot first passes for all who have yet to answer. `pass` does only that. */
export type Move = 'call' | 'yes' | 'no' | 'pass' | {readonly spot: Item} | {readonly goal: Goal};

/** What chance decided for a round. */
export type Deal = {readonly setup: Setup; readonly cards: readonly Card[]; readonly order: readonly Item[]};

export type Player = Standing & {
	readonly name: string;
	readonly card: Card;
	readonly marked: ReadonlySet<Item>;
	readonly missed: readonly Item[];
	readonly falseClaims: readonly Item[];
};

export type Progress = {
	readonly goal: Goal;
	readonly calls: readonly Item[];
	readonly called: ReadonlySet<Item>;
	readonly players: readonly Player[];
	/** The player who is being asked about the latest call. */
	readonly asking: number | undefined;
	readonly winners: readonly Player[];
	readonly isOver: boolean;
};

type Sheet = {card: Card; marked: Set<Item>; missed: Item[]; falseClaims: Item[]};

function record(sheet: Sheet, item: Item, isClaimed: boolean): void {
	const isHeld = sheet.card.includes(item);
	if (isHeld && isClaimed) {
		sheet.marked.add(item);
	} else if (isHeld) {
		sheet.missed.push(item);
	} else if (isClaimed) {
		sheet.falseClaims.push(item);
	}
}

/** Works out where a list of moves leads. Throws on a move that could not have been made. */
export function replay({setup, cards, order}: Deal, moves: readonly Move[]): Progress {
	const sheets = cards.map((card): Sheet => ({
		card, marked: new Set(), missed: [], falseClaims: [],
	}));
	const calls: Item[] = [];
	const called = new Set<Item>();
	let {goal} = setup;
	let turn = sheets.length;
	let next = 0;

	const answer = (isClaimed: boolean): void => {
		record(at(sheets, turn++), at(calls, calls.length - 1), isClaimed);
	};

	const passAll = (): void => {
		while (turn < sheets.length) {
			answer(false);
		}
	};

	const call = (item: Item): void => {
		if (called.has(item) || setup.deck.items[item] === undefined) {
			throw new RangeError(`Item ${item} cannot be called`);
		}

		passAll();
		calls.push(item);
		called.add(item);
		turn = 0;
		while (setup.marking === 'auto' && turn < sheets.length) {
			answer(at(cards, turn).includes(item));
		}
	};

	for (const move of moves) {
		if (move === 'call') {
			while (called.has(at(order, next))) {
				next++;
			}

			call(at(order, next));
		} else if (move === 'pass') {
			passAll();
		} else if (typeof move === 'string') {
			answer(move === 'yes');
		} else if ('spot' in move) {
			call(move.spot);
		} else {
			goal = move.goal;
		}
	}

	const players = sheets.map((sheet, index) => ({...sheet, ...standingOf(sheet.card, goal, sheet.marked, sheet.missed), name: at(setup.players, index)}));
	const asking = turn < sheets.length ? turn : undefined;
	// Everyone answers before winners are declared, so that ties are fair.
	const winners = asking === undefined ? players.filter(player => hasWon(player)) : [];
	const isOver = winners.length > 0 || (asking === undefined && calls.length === order.length);
	return {
		goal, calls, called, players, asking, winners, isOver,
	};
}
