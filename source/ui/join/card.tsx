import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {RoomSeat} from '../../web/join/seat.js';
import {toGoLine} from '../../web/join/wording.js';
import {Card, type OnPick} from '../components/card.js';
import {CardTitle, progressOf} from '../components/card-title.js';
import {sizeOf, type Grid} from '../layout/grid.js';

export type CardProps = {readonly seat: RoomSeat; readonly cursor: number | undefined; readonly onPick: OnPick};

function noteOf(seat: RoomSeat): string {
	const {play: {table: {marking, phase}}, won, bar, lacks} = seat;
	if (won.length > 0 || (bar > 0 && phase !== 'over')) {
		return won.length > 0 ? 'BINGO!' : `wait ${bar}`;
	}

	return lacks.length === 0 && marking === 'hand' ? (phase === 'over' ? 'too late' : 'shout!') : toGoLine(seat);
}

/** The seat's card under its title. */
export function OwnCard({seat, grid, hasAir, cursor, onPick}: CardProps & {readonly grid: Grid; readonly hasAir?: boolean}): ReactNode {
	const {deck, card, goal, name, marked, lacks, wrong, won, latest} = seat;
	const {width} = sizeOf(grid);
	return (
		<Box flexDirection='column' flexShrink={0} width={width} gap={hasAir ? 1 : 0}>
			<CardTitle name={name} seat={0} width={width} note={noteOf(seat)} progress={progressOf(card, goal, lacks)} isWinner={won.length > 0}/>
			<Card
				deck={deck}
				grid={grid}
				seat={0}
				card={card}
				marked={marked}
				wrong={wrong}
				latest={latest}
				forms={goal.forms}
				won={won}
				cursor={seat.play.table.phase === 'over' ? undefined : cursor}
				onPick={onPick}
			/>
		</Box>
	);
}
