import {range} from '../engine/arrays.js';
import {
	cellCount, isSquare, type Card, type Shape,
} from '../engine/card.js';
import {peopleIn, seatAt, type Round} from '../engine/round.js';
import type {Scene} from './state.js';

export type Direction = 'up' | 'down' | 'left' | 'right';

const wrapped = (value: number, count: number): number => (value + count) % count;

/** The cell itself, or if that is blank, the nearest of its row that is not. */
export function landing({columns}: Shape, card: Card, cell: number): number {
	const row = range(columns, cell - (cell % columns)).filter(other => card[other] !== 'blank');
	return row.sort((a, b) => Math.abs(a - cell) - Math.abs(b - cell))[0] ?? cell;
}

export const middleCell = (shape: Shape, card: Card): number => landing(shape, card, Math.floor((cellCount(shape) - 1) / 2));

export const middleOf = (round: Round, seat: number): number => middleCell(round.setup.deck.shape, seatAt(round, seat).card);

/** The next cell that way, and how many cards further on it lies: -1, 0 or 1. Along a row it passes over blanks. */
export function stepFrom(shape: Shape, card: Card, cursor: number, direction: Direction): {cursor: number; cards: number} {
	const across = Number(direction === 'right') - Number(direction === 'left');
	const row = Math.floor(cursor / shape.columns) + Number(direction === 'down') - Number(direction === 'up');
	const cellIn = (column: number): number => (wrapped(row, shape.rows) * shape.columns) + wrapped(column, shape.columns);
	const columns = range(shape.columns, 1).map(steps => (cursor % shape.columns) + (across * steps));
	const column = columns.find(column => card[cellIn(column)] !== 'blank') ?? cursor % shape.columns;
	return {cards: isSquare(shape) ? Math.floor(column / shape.columns) : Math.floor(row / shape.rows), cursor: cellIn(column)};
}

/** The first arrow shows the cursor. Past a card's side it goes to the next person's, and on tickets, which are stacked, past the top or bottom. */
export function moveCursor({game: {match: {round}}, focus, cursor}: Scene, direction: Direction): Pick<Scene, 'focus' | 'cursor'> {
	const [people, {shape}] = [peopleIn(round), round.setup.deck];
	if (cursor === undefined) {
		const seat = Math.min(focus, people - 1);
		return {focus: seat, cursor: middleOf(round, seat)};
	}

	const next = stepFrom(shape, seatAt(round, focus).card, cursor, direction);
	const seat = wrapped(focus + next.cards, people);
	return {focus: seat, cursor: landing(shape, seatAt(round, seat).card, next.cursor)};
}

/** Goes through the seats that can be looked at, and then, if `hasAll`, to all of them at once. */
export function nextCard({focus, showsAll}: Scene, seats: number, hasAll: boolean): Pick<Scene, 'focus' | 'showsAll'> {
	if (showsAll && hasAll) {
		return {focus: 0, showsAll: false};
	}

	return focus + 1 >= seats && hasAll ? {focus, showsAll: true} : {focus: (focus + 1) % seats, showsAll: false};
}
