import {Box, Text} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {at, range} from '../../engine/arrays.js';
import {isItem, type Card} from '../../engine/card.js';
import {faceOf, hasBalls, type Deck} from '../../engine/deck.js';
import {gameOf} from '../../engine/games/index.js';
import {centre} from '../../text/width.js';
import type {Grid} from '../layout/grid.js';
import type {Look} from '../looks.js';
import {theme} from '../theme.js';
import {Cell} from './cell.js';

type Props = {
	readonly deck: Deck;
	readonly card: Card;
	readonly looks: readonly Look[];
	readonly grid: Grid;
	readonly seat: number;
	/** Marked cells keep their numbers, so that a host can compare them with the paper. */
	readonly keepsNumbers?: boolean;
};

function contentOf({deck, card, grid, keepsNumbers}: Props, position: number): {face: string | number | undefined; mark: string} {
	const cell = at(card, position);
	if (grid.isMini) {
		return {face: '·', mark: '✓'};
	}

	const face = isItem(cell) ? faceOf(deck, cell) : undefined;
	if (hasBalls(deck)) {
		return {face, mark: String((keepsNumbers ? face : undefined) ?? 'X')};
	}

	return {face, mark: face === undefined ? 'FREE' : 'FOUND'};
}

/** The inside of a card. */
export function CardCells(props: Props): ReactNode {
	const {deck, looks, seat, grid: {widths, height, hasColumnRules, hasRowRules, isMini}} = props;
	const {rows, columns} = deck.shape;
	const letters = gameOf(deck).balls?.letters;
	const columnRule = <Text {...theme.quiet}>{range(height).map(() => '│').join('\n')}</Text>;
	return (
		<>
			{letters && <Text {...theme.strong}>{letters.map((letter, column) => centre(letter, at(widths, column))).join(hasColumnRules ? ' ' : '')}</Text>}
			{range(rows).map(row => (
				<Fragment key={row}>
					{row > 0 && hasRowRules && <Text {...theme.quiet}>{widths.map(width => '─'.repeat(width)).join('┼')}</Text>}
					<Box>
						{range(columns).map(column => (
							<Fragment key={column}>
								{column > 0 && hasColumnRules && columnRule}
								<Cell
									{...contentOf(props, (row * columns) + column)}
									look={at(looks, (row * columns) + column)}
									seat={seat}
									width={at(widths, column)}
									height={height}
									isUnderlined={!hasRowRules && !isMini && height > 1 && row < rows - 1}
								/>
							</Fragment>
						))}
					</Box>
				</Fragment>
			))}
		</>
	);
}
