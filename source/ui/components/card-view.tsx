import {memo, type ReactNode} from 'react';
import type {Card} from '../../engine/card.js';
import type {Deck} from '../../engine/deck.js';
import {sizeOf, type Grid} from '../layout/grid.js';
import type {Look} from '../looks.js';
import {accentOf, blockOf, theme} from '../theme.js';
import {CardCells} from './card-cells.js';
import {Frame} from './frame.js';
import {isAlike} from './is-alike.js';

type Props = {
	readonly deck: Deck;
	readonly card: Card;
	readonly looks: readonly Look[];
	readonly grid: Grid;
	readonly seat: number;
	readonly title: string;
	/** How far the card has to go. Undefined for a winner. */
	readonly note: string | undefined;
	readonly footnote?: string;
	readonly hasNumbersKept?: boolean;
};

/** A card in its owner's colour. */
export const CardView = memo(({title, note, footnote, ...cells}: Props): ReactNode => (
	<Frame
		{...sizeOf(cells.deck, cells.grid)}
		color={accentOf(cells.seat)}
		title={title}
		titleStyle={blockOf(cells.seat)}
		note={note ?? 'BINGO!'}
		noteStyle={note === undefined ? theme.win : undefined}
		footnote={footnote}
	>
		<CardCells {...cells}/>
	</Frame>
), isAlike);
