import type {Goal} from '../goals/goal.js';
import {nextGoal, type Round} from '../round.js';
import {tell, withGoal} from './changes.js';
import {settle} from './wins.js';

/** A host sees the wins on paper, and so is the one to say when the next stage begins. */
export function changeGoal(round: Round, goal: Goal): Round {
	const stage = round.stage + Number(goal.name === nextGoal(round)?.name);
	const phase = round.phase.kind === 'claiming' ? round.phase : {kind: 'calling' as const};
	return settle(tell(withGoal({...round, phase}, stage, goal), {type: 'goalChanged'}));
}
