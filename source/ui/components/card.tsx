import {memo, type ReactNode} from 'react';
import {at} from '../../engine/arrays.js';
import {isItem} from '../../engine/card.js';
import type {Deck} from '../../engine/deck.js';
import {gameOf} from '../../engine/games/index.js';
import {centre} from '../../text/width.js';
import {linesOf} from '../draw/faces.js';
import {
	isMarked, looksOf, styleOf, type Marks,
} from '../draw/looks.js';
import {paint} from '../draw/paint.js';
import {drawTiles, shadeOf, type Tile} from '../draw/tiles.js';
import {cellAt, type Grid} from '../layout/grid.js';
import {nth, useTheme} from '../theme.js';
import {Clickable} from './clickable.js';
import {Lines} from './lines.js';

export type OnPick = (seat: number, position: number) => void;

type Props = Marks & {
	readonly deck: Deck;
	readonly grid: Grid;
	readonly seat: number;
	readonly cursor?: number;
	readonly hasNumbersKept?: boolean;
	readonly onPick?: OnPick;
};

function CardView({deck, grid, seat, cursor, hasNumbersKept = false, onPick, ...marks}: Props): ReactNode {
	const theme = useTheme();
	const {widths, gapX, kind} = grid;
	const {letters, columnOf} = (kind === 'numbers' ? gameOf(deck).balls : undefined) ?? {};
	const tiles = looksOf(marks).map((look, position): Tile => {
		const cell = at(marks.card, position);
		const lines = linesOf({
			deck, cell, look, grid, hasNumbersKept, emphasis: theme.mark, width: at(widths, position % widths.length),
		});
		if (position === cursor) {
			return {lines, style: theme.page ? theme.cursor : {...theme.cursor, inverse: Boolean(theme.cursor.inverse) || isMarked(look)}};
		}

		// A card with no letters shows a column's colour in its numbers.
		const ink = columnOf && !letters && look === 'open' && isItem(cell) && theme.page ? nth(theme.inks, columnOf(cell)) : undefined;
		const style = styleOf(look, theme, nth(theme.seats, seat), shadeOf(grid, position, theme));
		return {lines, style: ink ? {...style, ...ink} : style};
	});
	const head = letters ? [letters.map((letter, column) => paint(nth(theme.letters, column), centre(letter, at(widths, column)))).join(' '.repeat(gapX))] : [];

	return (
		<Clickable
			onClick={({x, y}) => {
				if (y >= head.length) {
					onPick?.(seat, cellAt(grid, {x, y: y - head.length}));
				}
			}}
		>
			<Lines lines={[...head, ...drawTiles(tiles, grid, theme)]}/>
		</Clickable>
	);
}

/** A card's cells. Its props stay the same until something on it changes, so a call redraws only the cards that it touches. */
export const Card = memo(CardView);
