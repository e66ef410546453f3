import {clamp, range, sum} from '../../engine/arrays.js';
import type {Deck} from '../../engine/deck.js';
import {gameOf} from '../../engine/games/index.js';
import type {Size} from '../../terminal/use-window-size.js';

/** How a card's cells are drawn. */
export type Grid = {
	readonly widths: readonly number[];
	readonly height: number;
	readonly hasColumnRules: boolean;
	readonly hasRowRules: boolean;
	/** A mini card shows marks without their words. */
	readonly isMini?: boolean;
};

export const border = 2;
const leastWord = 7;
const widestWord = 24;
const leastNumber = 3;

/** The room for each of `count` cells, with a rule between neighbours or without. */
function share(room: number, count: number, hasRules: boolean): number {
	return Math.floor((room - (hasRules ? count - 1 : 0)) / count);
}

const lettersHeight = (deck: Deck): number => gameOf(deck).balls?.letters ? 1 : 0;

/** The narrowest that a card can be shown in full. A word card may be one column short, so that two fit in 80. */
export function leastWidth(deck: Deck): number {
	const {columns} = deck.shape;
	return border + {numbers: columns * leastNumber, words: (columns * (leastWord + 1)) - 2}[gameOf(deck).faces];
}

export function sizeOf(deck: Deck, {widths, height, hasColumnRules, hasRowRules}: Grid): Size {
	const {rows} = deck.shape;
	return {
		width: border + sum(widths) + (hasColumnRules ? widths.length - 1 : 0),
		height: border + lettersHeight(deck) + (rows * height) + (hasRowRules ? rows - 1 : 0),
	};
}

function wordGrid({shape: {rows, columns}}: Deck, room: Size): Grid {
	const width = Math.min(share(room.width - border, columns, true), widestWord);
	const hasRowRules = share(room.height - border, rows, true) >= 3;
	return {
		widths: range(columns).map(column => width >= leastWord || column === Math.floor(columns / 2) ? width : leastWord),
		height: clamp(share(room.height - border, rows, hasRowRules), 1, Math.max(5, Math.floor(width / 2))),
		hasColumnRules: true,
		hasRowRules,
	};
}

function numberGrid(deck: Deck, room: Size): Grid {
	const {rows, columns} = deck.shape;
	const inside = room.height - border - lettersHeight(deck);
	const hasColumnRules = share(room.width - border, columns, true) >= leastNumber;
	const hasRowRules = hasColumnRules && share(inside, rows, true) >= 1;
	const width = share(room.width - border, columns, hasColumnRules);
	const most = clamp(share(inside, rows, hasRowRules), 1, Math.floor(width / 2));
	// An odd height centres the number.
	const height = most > 2 && most % 2 === 0 ? most - 1 : most;
	return {
		widths: range(columns).fill(Math.min(width, (height * 2) + 4)), height, hasColumnRules, hasRowRules,
	};
}

/** The largest cells that fit the room. */
export function gridFor(deck: Deck, room: Size): Grid {
	return {numbers: numberGrid, words: wordGrid}[gameOf(deck).faces](deck, room);
}

export function miniGrid({shape: {columns}}: Deck, width: number): Grid {
	return {
		widths: range(columns).fill(Math.min(share(width - border, columns, false), 7)), height: 1, hasColumnRules: false, hasRowRules: false, isMini: true,
	};
}
