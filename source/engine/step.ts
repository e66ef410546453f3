import {at, range} from './arrays.js';
import type {Item} from './card.js';
import type {Move, Refusal, RoundEvent} from './moves.js';
import {isOver, seatAt, type Round} from './round.js';
import {
	judged, takeSeat, withMark, type Seat,
} from './seat.js';
import {hasWon} from './standing.js';

export const maxSeats = 1000;

function tell(round: Round, event: RoundEvent): Round {
	return {...round, events: [...round.events, event]};
}

function withSeat(round: Round, seat: number, changed: Seat): Round {
	return {...round, seats: round.seats.set(seat, judged(changed, round.goal))};
}

function seatsWhere({seats}: Round, holds: (seat: Seat) => boolean): number[] {
	return [...seats].flatMap((seat, index) => holds(seat) ? [index] : []);
}

/** Everyone answers before winners are declared, so that ties are fair. */
function settle(round: Round): Round {
	if (round.phase.kind === 'claiming' && round.phase.waiting.length > 0) {
		return round;
	}

	const winners = seatsWhere(round, hasWon);
	if (winners.length > 0) {
		return tell({...round, phase: {kind: 'over', winners}}, {type: 'won', seats: winners});
	}

	return {...round, phase: round.calls.size === round.order.length ? {kind: 'over', winners} : {kind: 'calling'}};
}

function record(round: Round, seat: number, item: Item, isClaimed: boolean): Round {
	const sheet = seatAt(round, seat);
	const isHeld = sheet.card.includes(item);
	if (isClaimed) {
		return isHeld
			? tell(withSeat(round, seat, withMark(sheet, item)), {type: 'claimed', item, seat})
			: tell(withSeat(round, seat, {...sheet, falseClaims: sheet.falseClaims.push(item)}), {type: 'falseClaim', item, seat});
	}

	return isHeld ? tell(withSeat(round, seat, {...sheet, missed: [...sheet.missed, item]}), {type: 'missed', item, seat}) : round;
}

function answer(round: Round, seat: number, isClaimed: boolean): Round | Refusal {
	const {phase} = round;
	if (phase.kind !== 'claiming' || !phase.waiting.includes(seat)) {
		return 'notAsked';
	}

	return settle({...record(round, seat, phase.item, isClaimed), phase: {...phase, waiting: phase.waiting.filter(other => other !== seat)}});
}

function passAll(round: Round): Round {
	const {phase} = round;
	if (phase.kind !== 'claiming') {
		return round;
	}

	let passed = round;
	for (const seat of phase.waiting) {
		passed = record(passed, seat, phase.item, false);
	}

	return settle({...passed, phase: {...phase, waiting: []}});
}

function markAll(round: Round, item: Item): Round {
	const finders = seatsWhere(round, ({card}) => card.includes(item));
	const seats = round.seats.map(seat => seat.card.includes(item) ? judged(withMark(seat, item), round.goal) : seat);
	return seats.size > 0 ? tell({...round, seats}, {type: 'found', item, seats: finders}) : round;
}

/** Calls the item, or without one the next in the round's order. */
function call(before: Round, spotted?: Item): Round | Refusal {
	if (isOver(before)) {
		return 'roundOver';
	}

	if (spotted !== undefined && (before.called.has(spotted) || !(spotted in before.order))) {
		return before.called.has(spotted) ? 'calledAlready' : 'noSuchItem';
	}

	// Passing may reveal an earlier claimant's bingo, and then nothing more is called.
	const round = passAll(before);
	if (isOver(round)) {
		return round;
	}

	let {drawn} = round;
	while (round.called.has(at(round.order, drawn))) {
		drawn++;
	}

	const item = spotted ?? at(round.order, drawn);
	const called = tell({
		...round, drawn, calls: round.calls.push(item), called: round.called.add(item),
	}, {type: 'called', item});
	return settle(round.setup.marking === 'auto' ? markAll(called, item) : {...called, phase: {kind: 'claiming', item, waiting: range(round.seats.size)}});
}

function join(round: Round, name: string): Round | Refusal {
	const seat = round.seats.size;
	if (isOver(round) || seat === maxSeats) {
		return isOver(round) ? 'roundOver' : 'roomFull';
	}

	const seats = round.seats.push(judged(takeSeat(round.setup, seat, name, item => round.called.has(item)), round.goal));
	return settle(tell({...round, seats}, {type: 'joined', seat}));
}

/** The one place that decides whether a move is legal, and what follows from it. */
export function step(before: Round, move: Move): Round | Refusal {
	const round = {
		...before, moveCount: before.moveCount + 1, last: {move, before}, events: [],
	};
	const isHosting = round.setup.mode.kind === 'host';
	switch (move.type) {
		case 'call': {
			return call(round);
		}

		case 'spot': {
			return call(round, move.item);
		}

		case 'claim':
		case 'pass': {
			return answer(round, move.seat, move.type === 'claim');
		}

		case 'goal': {
			return isHosting ? settle(tell({...round, goal: move.goal, seats: round.seats.map(seat => judged(seat, move.goal))}, {type: 'goalChanged'})) : 'notHosting';
		}

		case 'join': {
			return isHosting ? join(round, move.name) : 'notHosting';
		}
	}
}
