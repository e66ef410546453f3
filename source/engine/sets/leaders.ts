import {at} from '../arrays.js';
import {isItem, type Card} from '../card.js';
import type {Goal} from '../goals/goal.js';
import type {Round} from '../round.js';
import {isSold} from '../setup.js';
import type {CardSet} from './card-set.js';
import {roomCards} from './check.js';

/** Card numbers. Those that have won are grouped by their call, the earliest first. */
export type Leaders = {readonly won: ReadonlyArray<{readonly call: number; readonly cards: readonly number[]}>; readonly oneAway: readonly number[]};

/** The call on which a card won, or else whether it is one away. It runs for every card on every call. */
function progressOf(card: Card, {forms}: Goal, callOf: Uint32Array): number | boolean {
	let [wonOn, isOneAway] = [Infinity, false];
	for (const {cells} of forms) {
		let [lacking, last] = [0, 0];
		for (const position of cells) {
			const cell = card[position];
			if (isItem(cell) && callOf[cell] === 0 && ++lacking > 1) {
				break;
			}

			last = isItem(cell) ? Math.max(last, at(callOf, cell)) : last;
		}

		wonOn = lacking === 0 ? Math.min(wonOn, last) : wonOn;
		isOneAway ||= lacking === 1;
	}

	return wonOn < Infinity ? wonOn : isOneAway;
}

export function leadersOf(set: CardSet, {setup, goal, calls}: Round): Leaders {
	const callOf = new Uint32Array(set.deck.items.length);
	for (const [index, item] of calls.entries()) {
		callOf[item] = index + 1;
	}

	const won = new Map<number, number[]>();
	const oneAway: number[] = [];
	for (const [index, card] of roomCards(set).entries()) {
		const progress = isSold(setup, index + 1) && progressOf(card, goal, callOf);
		if (typeof progress === 'number') {
			const cards = won.get(progress) ?? [];
			won.set(progress, cards);
			cards.push(index + 1);
		} else if (progress) {
			oneAway.push(index + 1);
		}
	}

	return {won: [...won].map(([call, cards]) => ({call, cards})).sort((a, b) => a.call - b.call), oneAway};
}
