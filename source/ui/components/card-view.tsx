import {memo, type ReactNode} from 'react';
import {sizeOf} from '../layout/grid.js';
import {accentOf, blockOf, theme} from '../theme.js';
import {CardCells, type CardCellsProps} from './card-cells.js';
import {Frame} from './frame.js';

type Props = CardCellsProps & {
	readonly title: string;
	/** How far the card has to go. Undefined for a winner. */
	readonly note: string | undefined;
	readonly footnote?: string;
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
));
