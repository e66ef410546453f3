import {chunk} from '../engine/arrays.js';
import {
	isItem, type Card, type Cell, type Item,
} from '../engine/card.js';
import {faceOf, hasBalls, type Deck} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import type {Player} from '../engine/replay.js';
import {padEnd, widthOf} from '../text/width.js';

// One long item should not push a whole column off the screen.
const widestPadding = 18;

export function cardRows(deck: Deck, card: Card, marked: ReadonlySet<Item>): string[] {
	const isNumbers = hasBalls(deck);
	const textOf = (cell: Cell): string => {
		if (isItem(cell)) {
			return marked.has(cell) ? (isNumbers ? 'X' : 'FOUND') : String(faceOf(deck, cell));
		}

		return cell === 'blank' ? '.' : (isNumbers ? 'X' : 'FREE');
	};

	const rows = chunk([...gameOf(deck).balls?.letters ?? [], ...card.map(cell => textOf(cell))], deck.shape.columns);
	if (isNumbers) {
		return rows.map(row => row.map(text => text.padStart(3)).join(' '));
	}

	const width = Math.min(widestPadding, Math.max('FOUND'.length, ...card.map(cell => isItem(cell) ? widthOf(String(faceOf(deck, cell))) : 0)));
	return rows.map(row => `  ${row.map(text => padEnd(text, width)).join(' | ')}`.trimEnd());
}

export function playerCard(deck: Deck, {name, card, marked}: Player): string[] {
	return [`${name}'s card:`, ...cardRows(deck, card, marked)];
}
