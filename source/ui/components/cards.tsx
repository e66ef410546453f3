import {Box} from 'ink';
import {useMemo, type ReactNode} from 'react';
import {at, chunk, range} from '../../engine/arrays.js';
import {needsOf} from '../../engine/odds/chances.js';
import {
	askedSeat, isOver, seatAt, winnersOf,
} from '../../engine/round.js';
import {toGo} from '../../wording/round.js';
import {percent} from '../../text/phrases.js';
import {useResult} from '../hooks/use-result.js';
import type {Grid} from '../layout/grid.js';
import type {Arrangement} from '../layout/play.js';
import {looksOf} from '../looks.js';
import {useServices} from '../services.js';
import type {Scene} from '../state.js';
import {CardView} from './card-view.js';

type Props = {readonly scene: Scene; readonly arrangement: Arrangement; readonly picture: ReactNode};

/** Every player's card, side by side: in full, or small above the one that is shown large. */
export function Cards({scene: {game: {match: {round}}, focus, showsOdds}, arrangement: {grid, large, perRow, gap}, picture}: Props): ReactNode {
	const needs = useMemo(() => showsOdds && !isOver(round) ? needsOf(round) : undefined, [showsOdds, round]);
	const chances = useResult(useServices().chances, needs);
	const {deck} = round.setup;

	function cardAt(seat: number, size: Grid, isPointedAt: boolean): ReactNode {
		const player = seatAt(round, seat);
		return (
			<CardView
				key={seat}
				deck={deck}
				card={player.card}
				looks={looksOf({...player, latest: round.calls.last()})}
				grid={size}
				seat={seat}
				title={`${isPointedAt ? '❯ ' : ''}${player.name}`}
				note={winnersOf(round).includes(seat) ? undefined : toGo(player)}
				footnote={chances ? `${percent(at(chances, seat))} to win` : undefined}
			/>
		);
	}

	return (
		<>
			{chunk(range(round.seats.size), perRow).map(seats => (
				<Box key={seats[0]} flexShrink={0} alignItems='center' gap={gap}>
					{seats.map(seat => cardAt(seat, grid, seat === (large ? focus : askedSeat(round))))}
					{picture}
				</Box>
			))}
			{large ? cardAt(focus, large, false) : null}
		</>
	);
}
