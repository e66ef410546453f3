import {memo, useMemo, type ReactNode} from 'react';
import type {Deck} from '../../engine/deck.js';
import {cardPainter} from '../draw/cells.js';
import {looksOf, type Marks} from '../draw/looks.js';
import {joinTiles} from '../draw/tiles.js';
import {cellAt, type Grid} from '../layout/grid.js';
import {useTheme} from '../theme.js';
import {Clickable} from './clickable.js';
import {Lines} from './lines.js';

export type OnPick = (seat: number, position: number) => void;

type Props = Marks & {
	readonly deck: Deck;
	readonly grid: Grid;
	readonly seat: number;
	readonly cursor?: number;
	readonly isChecked?: boolean;
	readonly onPick?: OnPick;
};

function CardView(props: Props): ReactNode {
	const {deck, card, grid, seat, cursor, isChecked = false, onPick} = props;
	const theme = useTheme();
	const {head, cell} = useMemo(() => cardPainter({
		deck, card, grid, seat, isChecked, theme,
	}), [deck, card, grid, seat, isChecked, theme]);
	const cells = looksOf(props).map((look, position) => cell(position, look, position === cursor));
	return (
		<Clickable
			onClick={({x, y}) => {
				if (y >= head.length) {
					onPick?.(seat, cellAt(grid, {x, y: y - head.length}));
				}
			}}
		>
			<Lines lines={[...head, ...joinTiles(cells, grid, theme)]}/>
		</Clickable>
	);
}

/** A card's cells. Its props stay the same until something on it changes, so a call redraws only the cards that it touches. */
export const Card = memo(CardView);
