import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {at, range, sum} from '../../engine/arrays.js';
import {isItem, type Card} from '../../engine/card.js';
import {faceOf, type Deck} from '../../engine/deck.js';
import {gameOf} from '../../engine/games/index.js';
import {isKnownByEnd} from '../layout/likeness.js';
import {centre} from '../../text/width.js';
import type {Grid} from '../layout/grid.js';
import type {Look} from '../looks.js';
import {theme} from '../theme.js';
import {Cell, type CellProps} from './cell.js';

export type CardCellsProps = {
	readonly deck: Deck;
	readonly card: Card;
	readonly looks: readonly Look[];
	readonly grid: Grid;
	readonly seat: number;
	/** Marked cells keep their numbers, so that a host can compare them with the paper. */
	readonly hasNumbersKept?: boolean;
};

/** Its `looks` are the row's own. */
type RowProps = CardCellsProps & {readonly row: number};

function contentOf({deck, card, grid, row, hasNumbersKept}: RowProps, column: number): Pick<CellProps, 'face' | 'mark' | 'isKnownByEnd'> {
	if (grid.isMini) {
		return {face: '·', mark: '✓'};
	}

	const cell = at(card, (row * deck.shape.columns) + column);
	const face = isItem(cell) ? faceOf(deck, cell) : undefined;
	const {found, free} = gameOf(deck).terms;
	const mark = isItem(cell) ? found : free;
	// An X takes its number's place, whereas a word stays under FOUND.
	return {face, mark: hasNumbersKept && typeof face === 'number' ? String(face) : mark, isKnownByEnd: isItem(cell) && isKnownByEnd(deck, cell)};
}

const Row = memo((props: RowProps): ReactNode => {
	const {deck, looks, seat, row, grid: {widths, height, hasColumnRules, hasRowRules}} = props;
	const isLast = row === deck.shape.rows - 1;
	const isUnderlined = !hasRowRules && height > 1 && !isLast;
	return (
		<>
			<Box flexShrink={0} gap={hasColumnRules ? 1 : 0} height={height}>
				{range(widths.length).map(column => (
					<Cell key={column} {...contentOf(props, column)} look={at(looks, column)} seat={seat} width={at(widths, column)} height={height} isUnderlined={isUnderlined}/>
				))}
			</Box>
			{hasRowRules && !isLast ? <Text {...theme.quiet}>{widths.map(width => '─'.repeat(width)).join('┼')}</Text> : null}
		</>
	);
});

/** Each rule runs down the gaps of all the rows, since a frame's cost grows with its number of texts. */
const ColumnRules = memo(({grid: {widths, height, hasRowRules}, rows}: {readonly grid: Grid; readonly rows: number}): ReactNode => {
	const rule = range(rows).map(() => '│\n'.repeat(height)).join(hasRowRules ? '\n' : '').trim();
	return range(widths.length - 1, 1).map(column => (
		<Box key={column} position='absolute' marginLeft={sum(widths.slice(0, column)) + column - 1}>
			<Text {...theme.quiet}>{rule}</Text>
		</Box>
	));
});

/** The inside of a card. */
export function CardCells(props: CardCellsProps): ReactNode {
	const {deck, looks, grid: {widths, hasColumnRules}} = props;
	const {rows, columns} = deck.shape;
	const letters = gameOf(deck).balls?.letters;
	return (
		<>
			{letters ? <Text {...theme.strong}>{letters.map((letter, column) => centre(letter, at(widths, column))).join(hasColumnRules ? ' ' : '')}</Text> : null}
			<Box flexDirection='column'>
				{range(rows).map(row => <Row key={row} {...props} row={row} looks={looks.slice(row * columns, (row + 1) * columns)}/>)}
				{hasColumnRules ? <ColumnRules grid={props.grid} rows={rows}/> : null}
			</Box>
		</>
	);
}
