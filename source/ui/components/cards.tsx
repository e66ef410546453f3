import {Box} from 'ink';
import {useMemo, type ReactNode} from 'react';
import {at, chunk, range} from '../../engine/arrays.js';
import {needsOf} from '../../engine/odds/chances.js';
import {toGo} from '../../wording/round.js';
import {percent} from '../../text/phrases.js';
import {useResult} from '../hooks/use-result.js';
import type {Grid} from '../layout/grid.js';
import type {Arrangement} from '../layout/play.js';
import {looksOf} from '../looks.js';
import {useServices} from '../services.js';
import type {Table} from '../state.js';
import {CardView} from './card-view.js';

type Props = {readonly table: Table; readonly arrangement: Arrangement; readonly picture: ReactNode};

/** Every player's card, side by side: in full, or small above the one that is shown large. */
export function Cards({table: {match: {round}, focus, showsOdds}, arrangement: {grid, large, perRow, gap}, picture}: Props): ReactNode {
	const needs = useMemo(() => showsOdds && !round.isOver ? needsOf(round) : undefined, [showsOdds, round]);
	const chances = useResult(useServices().chances, needs);
	const {deck} = round.setup;

	function cardAt(seat: number, size: Grid, isPointedAt: boolean): ReactNode {
		const player = at(round.players, seat);
		return (
			<CardView
				key={seat}
				deck={deck}
				card={player.card}
				looks={looksOf({...player, latest: round.calls.at(-1)})}
				grid={size}
				seat={seat}
				title={`${isPointedAt ? '❯ ' : ''}${player.name}`}
				note={round.winners.includes(player) ? undefined : toGo(player)}
				footnote={chances ? `${percent(at(chances, seat))} to win` : undefined}
			/>
		);
	}

	return (
		<>
			{chunk(range(round.players.length), perRow).map(seats => (
				<Box key={seats[0]} flexShrink={0} alignItems='center' gap={gap}>
					{seats.map(seat => cardAt(seat, grid, seat === (large ? focus : round.asking)))}
					{picture}
				</Box>
			))}
			{large ? cardAt(focus, large, false) : null}
		</>
	);
}
