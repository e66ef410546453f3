/* eslint-disable no-bitwise -- a set of cells is a bit mask here: no card has more than 27 */
import {isItem, type Card} from '../card.js';
import type {Contest} from './contest.js';
import {firstFinish} from './race.js';

/** The turn on which the first card wins, where `turns` gives each item's turn. */
type FirstWin = (turns: readonly number[]) => number;

function coversAny(masks: Int32Array, marked: number): boolean {
	// eslint-disable-next-line unicorn/no-for-loop, @typescript-eslint/prefer-for-of -- an iterator takes several times as long
	for (let index = 0; index < masks.length; index++) {
		if (((masks[index] ?? 0) & ~marked) === 0) {
			return true;
		}
	}

	return false;
}

/** Readies cards for many games. Nothing is kept for each form of each card, as there may be ten million. */
export function roomOf(cards: readonly Card[], {goal, items}: Contest): FirstWin {
	const forms = goal.forms.map(({cells}) => cells);
	const masks = Int32Array.from(forms, cells => cells.reduce((mask, cell) => mask | (1 << cell), 0));
	// An item and its position share a number, which keeps a large room in the processor's cache.
	const packed = cards.map(card => card.flatMap((cell, position) => isItem(cell) ? [(cell << 5) | position] : []));
	return turns => {
		let first = items;
		for (const [index, cells] of packed.entries()) {
			let open = 0;
			for (const cell of cells) {
				open |= Number((turns[cell >> 5] ?? 0) >= first) << (cell & 31);
			}

			// Few cards win before the best so far, and only those need their turn worked out.
			if (coversAny(masks, ~open)) {
				first = firstFinish(forms, cards[index]?.map(cell => isItem(cell) ? turns[cell] ?? 0 : 0) ?? [], first);
			}
		}

		return first;
	};
}
