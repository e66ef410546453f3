import type {Seq} from 'immutable';
import type {Shape} from './card.js';
import {callOf} from './deck.js';
import type {Marking} from './games/game.js';
import type {Goal} from './goals/goal.js';
import {seatAt, type Phase, type Round} from './round.js';
import type {Seat} from './seat.js';

/** All that one seat may know. */
export type SeatView = Pick<Seat, 'name' | 'card' | 'marked' | 'lacks'> & {
	readonly seat: number;
	readonly shape: Shape;
	readonly marking: Marking;
	readonly goal: Goal;
	/** As the caller said them, so a clue does not give its answer away. Lazy, since there may be thousands. */
	readonly calls: Seq.Indexed<string>;
	readonly phase: Phase['kind'];
	readonly isAsked: boolean;
};

/** It holds neither the seed, nor the calls to come, nor another seat's card. */
export function viewFor(round: Round, seat: number): SeatView {
	const {setup: {deck, marking}, goal, calls, phase} = round;
	const {name, card, marked, lacks} = seatAt(round, seat);
	return {
		seat,
		name,
		card,
		marked,
		lacks,
		shape: deck.shape,
		marking,
		goal,
		calls: calls.toSeq().map(item => callOf(deck, item)),
		phase: phase.kind,
		isAsked: phase.kind === 'claiming' && phase.waiting.includes(seat),
	};
}
