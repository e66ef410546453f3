import type {Move, Refusal} from './moves.js';
import {isHopeless, type Round} from './round.js';
import {award} from './rules/awards.js';
import {draw, spot} from './rules/calls.js';
import {answer} from './rules/claims.js';
import {mark, shout} from './rules/hand.js';
import {changeGoal, join} from './rules/hosting.js';
import {retract} from './rules/retract.js';

/** The one way to make a move. It decides whether the move is legal, and what follows from it. */
export function step(before: Round, move: Move): Round | Refusal {
	const round: Round = {
		...before, moveCount: before.moveCount + 1, last: {move, before}, events: [],
	};
	const isHosting = round.setup.mode.kind === 'host';
	switch (move.type) {
		case 'call': {
			return draw(round);
		}

		case 'spot': {
			return spot(round, move.item);
		}

		case 'retract': {
			return retract(round, move.item);
		}

		case 'claim':
		case 'pass': {
			return answer(round, move.seat, move.type === 'claim');
		}

		case 'mark': {
			return mark(round, move.seat, move.item, move.isOn);
		}

		case 'shout': {
			return shout(round, move.seat);
		}

		case 'end': {
			return isHopeless(round) ? {...round, phase: {kind: 'over'}} : 'stillOpen';
		}

		case 'goal': {
			return isHosting ? changeGoal(round, move.goal) : 'notHosting';
		}

		case 'award': {
			return isHosting ? award(round, move.ticket, move.name) : 'notHosting';
		}

		case 'join': {
			return isHosting ? join(round, move.name) : 'notHosting';
		}
	}
}
