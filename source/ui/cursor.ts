import {cellCount, isSquare, type Shape} from '../engine/card.js';
import {peopleIn, type Round} from '../engine/round.js';
import type {Scene} from './state.js';

export type Direction = 'up' | 'down' | 'left' | 'right';

export const middleCell = (shape: Shape): number => Math.floor((cellCount(shape) - 1) / 2);

export const middleOf = ({setup}: Round): number => middleCell(setup.deck.shape);

const wrapped = (value: number, count: number): number => (value + count) % count;

/** The next cell that way, and how many cards further on it lies: -1, 0 or 1. */
export function stepFrom(shape: Shape, cursor: number, direction: Direction): {cursor: number; cards: number} {
	const row = Math.floor(cursor / shape.columns) + Number(direction === 'down') - Number(direction === 'up');
	const column = (cursor % shape.columns) + Number(direction === 'right') - Number(direction === 'left');
	const cards = isSquare(shape) ? Math.floor(column / shape.columns) : Math.floor(row / shape.rows);
	return {cards, cursor: (wrapped(row, shape.rows) * shape.columns) + wrapped(column, shape.columns)};
}

/** The first arrow shows the cursor. Past a card's side it goes to the next person's, and on tickets, which are stacked, past the top or bottom. */
export function moveCursor({game: {match: {round}}, focus, cursor}: Scene, direction: Direction): Pick<Scene, 'focus' | 'cursor'> {
	const people = peopleIn(round);
	if (cursor === undefined) {
		return {focus: Math.min(focus, people - 1), cursor: middleOf(round)};
	}

	const next = stepFrom(round.setup.deck.shape, cursor, direction);
	return {focus: wrapped(focus + next.cards, people), cursor: next.cursor};
}

/** Goes through the seats that can be looked at, and then, if `hasAll`, to all of them at once. */
export function nextCard({focus, showsAll}: Scene, seats: number, hasAll: boolean): Pick<Scene, 'focus' | 'showsAll'> {
	if (showsAll && hasAll) {
		return {focus: 0, showsAll: false};
	}

	return focus + 1 >= seats && hasAll ? {focus, showsAll: true} : {focus: (focus + 1) % seats, showsAll: false};
}
