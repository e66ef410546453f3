import {at} from '../arrays.js';
import {isItem, type Card} from '../card.js';
import type {Round} from '../round.js';
import {itemsOf, standingOf, type Standing} from '../standing.js';
import {cardsOf, type CardSet} from './card-set.js';

export type Verdict = Standing & {
	readonly number: number;
	readonly card: Card;
	/** The call that first completed the goal. */
	readonly wonOn: number | undefined;
};

/** Card numbers. */
export type Leaders = {readonly won: readonly number[]; readonly oneAway: readonly number[]};

// Dealing 10,000 cards takes a moment, so it is done once, and only if someone looks at one.
const dealt = new WeakMap<CardSet, Card[]>();

function roomCards(set: CardSet): Card[] {
	const cards = dealt.get(set) ?? [...cardsOf(set)];
	dealt.set(set, cards);
	return cards;
}

export function checkCard(set: CardSet, {goal, calls, called}: Round, number: number): Verdict {
	const card = at(roomCards(set), number - 1);
	const standing = standingOf(card, goal, called);
	const finishes = standing.completed.map(form => Math.max(...itemsOf(card, form).map(item => calls.indexOf(item) + 1)));
	const wonOn = finishes.length > 0 ? Math.min(...finishes) : undefined;
	// What was completed later had no part in the win.
	return {
		lacks: standing.lacks, completed: standing.completed.filter((_, index) => finishes[index] === wonOn), number, card, wonOn,
	};
}

/** How many cells a card lacks, counting no further than two. It runs for every card on every call. */
function shortfall(card: Card, {goal}: Round, isCalled: Uint8Array): number {
	let least = 2;
	for (const {cells} of goal.forms) {
		let lacking = 0;
		for (const position of cells) {
			const cell = card[position];
			if (isItem(cell) && isCalled[cell] === 0 && ++lacking >= least) {
				break;
			}
		}

		least = Math.min(least, lacking);
	}

	return least;
}

export function leadersOf(set: CardSet, round: Round): Leaders {
	const isCalled = new Uint8Array(set.deck.items.length);
	for (const item of round.calls) {
		isCalled[item] = 1;
	}

	const won: number[] = [];
	const oneAway: number[] = [];
	for (const [index, card] of roomCards(set).entries()) {
		const lacking = shortfall(card, round, isCalled);
		if (lacking < 2) {
			(lacking === 0 ? won : oneAway).push(index + 1);
		}
	}

	return {won, oneAway};
}
