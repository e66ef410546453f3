import {Box} from 'ink';
import type {ReactNode} from 'react';
import {askedSeat, peopleIn} from '../../engine/round.js';
import {BallBoard} from '../components/ball-board.js';
import {BallCall} from '../components/ball-call.js';
import {SeatCard, type CardContext} from '../components/seat-card.js';
import {callHeight, type NumberLayout} from '../layout/numbers.js';

/** The people's cards, and beside them the ball, the board and the computers. */
export function NumberCards({layout: {grid, isStacked, gap, side, callRows, board, tiles, hasAir, mini}, ...context}: CardContext & {readonly layout: NumberLayout}): ReactNode {
	const {round} = context.scene.game.match;
	const seats = [...round.seats.keys()];
	const people = peopleIn(round);
	return (
		<Box flexShrink={0} alignItems='center' gap={gap}>
			<Box flexDirection={isStacked ? 'column' : 'row'} columnGap={Math.min(gap, 3)}>
				{seats.slice(0, people).map(seat => <SeatCard key={seat} {...context} seat={seat} grid={grid} hasAir={hasAir} isPointedAt={people > 1 && seat === askedSeat(round)}/>)}
			</Box>
			<Box flexDirection='column' flexShrink={0} alignItems='center' justifyContent='space-between' {...side}>
				<BallCall scene={context.scene} size={{width: side.width, height: callHeight(callRows)}}/>
				{board ? <BallBoard deck={round.setup.deck} called={round.called} latest={round.calls.last()} plan={board} grid={tiles}/> : null}
				{seats.length > people && <Box flexShrink={0} gap={2}>{seats.slice(people).map(seat => <SeatCard key={seat} {...context} seat={seat} grid={mini}/>)}</Box>}
			</Box>
		</Box>
	);
}
