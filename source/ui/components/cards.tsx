import {Box} from 'ink';
import {useMemo, type ReactNode} from 'react';
import {chunk, range} from '../../engine/arrays.js';
import {needsOf} from '../../engine/odds/chances.js';
import {useResult} from '../hooks/use-result.js';
import type {Arrangement} from '../layout/play.js';
import {useServices} from '../services.js';
import type {Table} from '../state.js';
import {GoalPicture} from './goal-picture.js';
import {PlayerCard} from './player-card.js';

type Props = {readonly table: Table; readonly arrangement: Arrangement; readonly hasPicture: boolean};

/** Every player's card, side by side: in full, or small above the one that is shown large. */
export function Cards({table: {match: {round}, focus, showsOdds}, arrangement: {grid, minis, perRow, gap}, hasPicture}: Props): ReactNode {
	const needs = useMemo(() => showsOdds && !round.isOver ? needsOf(round) : undefined, [showsOdds, round]);
	const chances = useResult(useServices().chances, needs);
	const pointedAt = minis ? focus : round.asking;
	return (
		<>
			{chunk(range(round.players.length), perRow).map(seats => (
				<Box key={seats[0]} flexShrink={0} alignItems='center' gap={gap}>
					{seats.map(seat => <PlayerCard key={seat} round={round} seat={seat} grid={minis ?? grid} isPointedAt={seat === pointedAt} chance={chances?.[seat]}/>)}
					{hasPicture && <Box marginTop={1}><GoalPicture hasLabel goal={round.goal} shape={round.setup.deck.shape}/></Box>}
				</Box>
			))}
			{minis && <PlayerCard round={round} seat={focus} grid={grid}/>}
		</>
	);
}
