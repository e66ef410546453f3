import type {ReactNode} from 'react';
import {at} from '../../engine/arrays.js';
import type {Round} from '../../engine/round.js';
import {toGo} from '../../text/messages.js';
import {percent} from '../../text/phrases.js';
import {sizeOf, type Grid} from '../layout/grid.js';
import {looksOf} from '../looks.js';
import {accentOf, blockOf, theme} from '../theme.js';
import {CardCells} from './card-cells.js';
import {Frame} from './frame.js';

type Props = {
	readonly round: Round;
	readonly seat: number;
	readonly grid: Grid;
	/** Whether this is the player who is being asked, or whose card is shown large. */
	readonly isPointedAt?: boolean;
	readonly chance?: number;
};

export function PlayerCard({round, seat, grid, isPointedAt, chance}: Props): ReactNode {
	const {deck} = round.setup;
	const player = at(round.players, seat);
	const isWinner = round.winners.includes(player);
	const isClose = player.lacks?.length === 1;
	return (
		<Frame
			width={sizeOf(deck, grid).width}
			color={accentOf(seat)}
			title={`${isPointedAt ? '❯ ' : ''}${player.name}`}
			titleStyle={blockOf(seat)}
			note={isWinner ? 'BINGO!' : toGo(player)}
			noteStyle={isWinner ? theme.win : {bold: isClose}}
			footnote={chance === undefined ? '' : `${percent(chance)} to win`}
		>
			<CardCells deck={deck} card={player.card} looks={looksOf({...player, latest: round.calls.at(-1)})} grid={grid} seat={seat}/>
		</Frame>
	);
}
