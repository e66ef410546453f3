import {at} from '../../engine/arrays.js';
import {isItem, type Cell} from '../../engine/card.js';
import {faceOf, type Deck} from '../../engine/deck.js';
import {gameOf} from '../../engine/games/index.js';
import {widthOf} from '../../text/width.js';
import {fit, fitEnds, wrap} from '../../text/wrap.js';
import type {Grid} from '../layout/grid.js';
import {isKnownByEnd} from '../layout/likeness.js';
import type {Style} from '../theme.js';
import {digitDots, inBlocks, scaled} from './dots.js';
import {isMarked, signs, type Look} from './looks.js';
import {paint} from './paint.js';

/** What a cell says. `hasNumbersKept` is for cards that are compared with the calls, where an X would hide too much. */
export type Face = {
	readonly deck: Deck;
	readonly cell: Cell;
	readonly look: Look;
	readonly width: number;
	readonly grid: Grid;
	readonly hasNumbersKept: boolean;
	readonly emphasis: Style;
};

const unsigned = ['', ''] as const;

function signed(text: string, [before, after]: readonly [string, string], width: number): string {
	return [before + text + after, before + text].find(choice => widthOf(choice) <= width) ?? (before || text);
}

/** Keeps a column clear on each side, if that neither breaks a word nor takes more lines than there are. */
function wrapped(text: string, width: number, height: number): string[] {
	const isRoomy = text.split(' ').every(word => widthOf(word) <= width - 2);
	const padded = isRoomy ? wrap(text, width - 2) : undefined;
	return padded && padded.length <= height ? padded : wrap(text, width);
}

function words({deck, cell, look, width, grid: {height}, emphasis}: Face): string[] {
	const {found, free} = gameOf(deck).terms;
	const [before, after] = signs[look] ?? unsigned;
	if (!isItem(cell)) {
		return [paint(emphasis, signed(free, [before, after], width))];
	}

	const text = at(deck.items, cell);
	if (isMarked(look)) {
		const item = wrapped(text, width, height - 1);
		return [paint(emphasis, signed(found, [before, after], width)), ...(item.length < height ? item : [])];
	}

	const lines = wrapped(text, width, height);
	if (lines.length > height) {
		return (isKnownByEnd(deck, cell) ? fitEnds : fit)(text, width, height);
	}

	// Signs never cost a letter. Where they have no room, a line through or under the item says the same.
	const withSigns = lines.map((line, index) => (index === 0 ? before : '') + line + (index === lines.length - 1 ? after : ''));
	return withSigns.every(line => widthOf(line) <= width) ? withSigns : lines.map(line => paint(look === 'missed' ? {strikethrough: true} : {underline: true}, line));
}

/** A number or an X, in large digits if the grid has them. */
export function numberLines(text: string, [before, after]: readonly [string, string], {width, grid: {scale}, emphasis}: Pick<Face, 'width' | 'grid' | 'emphasis'>): string[] {
	if (scale === 0) {
		return [paint(emphasis, signed(text, [before, after], width))];
	}

	const lines = inBlocks(scaled(digitDots(text), scale));
	const spare = width - at(lines, 0).length;
	const gap = ' '.repeat(Number(spare >= 4));
	const [left, right] = [spare > 0 ? (before || ' ') + gap : '', spare > 1 ? gap + (after || ' ') : ''];
	return lines.map((line, row) => row === Math.floor(lines.length / 2) ? left + line + right : ' '.repeat(left.length) + line + ' '.repeat(right.length));
}

function numbers(face: Face): string[] {
	const {deck, cell, look, hasNumbersKept} = face;
	if (cell === 'blank') {
		return [];
	}

	const isCovered = !isItem(cell) || (isMarked(look) && !hasNumbersKept);
	const tick = look === 'found' && !isCovered ? ['✓', ''] as const : unsigned;
	return numberLines(isCovered ? gameOf(deck).terms.found : String(faceOf(deck, cell)), signs[look] ?? tick, face);
}

function mini({look, width}: Face): string[] {
	const mark = isMarked(look) ? '✓' : '·';
	return look === 'blank' ? [] : [width < 3 ? mark : signed(mark, signs[look] ?? unsigned, width)];
}

export function linesOf(face: Face): string[] {
	return {words, numbers, mini}[face.grid.kind](face);
}
