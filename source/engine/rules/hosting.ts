import type {Goal} from '../goals/goal.js';
import type {Refusal} from '../moves.js';
import {isOver, nextGoal, type Round} from '../round.js';
import {judged, takeSeat} from '../seat.js';
import {tell, withGoal} from './changes.js';
import {settle} from './wins.js';

export const maxSeats = 1000;

/** A host sees the wins on paper, and so is the one to say when the next stage begins. */
export function changeGoal(round: Round, goal: Goal): Round {
	const stage = round.stage + Number(goal.name === nextGoal(round)?.name);
	const phase = round.phase.kind === 'claiming' ? round.phase : {kind: 'calling' as const};
	return settle(tell(withGoal({...round, phase}, stage, goal), {type: 'goalChanged'}));
}

export function join(round: Round, name: string): Round | Refusal {
	const seat = round.seats.size;
	if (isOver(round) || seat === maxSeats) {
		return isOver(round) ? 'roundOver' : 'roomFull';
	}

	const seats = round.seats.push(judged(takeSeat(round.setup, seat, {name, isComputer: false}, item => round.called.has(item)), round.goal));
	// A latecomer's card is judged with the next call, so that arriving wins nothing.
	return tell({...round, seats}, {type: 'joined', seat});
}
