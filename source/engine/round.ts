import {List, Set} from 'immutable';
import {range} from './arrays.js';
import type {Item} from './card.js';
import type {Goal} from './goals/goal.js';
import type {Move, RoundEvent} from './moves.js';
import {createRandom, shuffle} from './random.js';
import {judged, takeSeat, type Seat} from './seat.js';
import type {Setup} from './setup.js';

export type Phase =
	| {readonly kind: 'calling'}
	| {readonly kind: 'claiming'; readonly item: Item; readonly waiting: readonly number[]}
	| {readonly kind: 'over'; readonly winners: readonly number[]};

/**
Only the setup and the moves are facts, and `step` derives the rest.
What grows is held in persistent collections, so that a move copies none of it and an undo is a step back.
*/
export type Round = {
	readonly setup: Setup;
	readonly order: readonly Item[];
	/** Everything in `order` before this position has been called. */
	readonly drawn: number;
	readonly goal: Goal;
	readonly calls: List<Item>;
	readonly called: Set<Item>;
	readonly seats: List<Seat>;
	readonly phase: Phase;
	readonly moveCount: number;
	readonly last?: {readonly move: Move; readonly before: Round};
	/** What the last move led to. */
	readonly events: readonly RoundEvent[];
};

export function startRound(setup: Setup): Round {
	const {deck, mode, goal, seed, number} = setup;
	const names = mode.kind === 'play' ? mode.players : [];
	return {
		setup,
		order: shuffle(createRandom('calls', seed, number), range(deck.items.length)),
		drawn: 0,
		goal,
		calls: List(),
		called: Set(),
		seats: List(names.map((name, seat) => judged(takeSeat(setup, seat, name, () => false), goal))),
		phase: {kind: 'calling'},
		moveCount: 0,
		events: [],
	};
}

export function seatAt({seats}: Round, seat: number): Seat {
	const found = seats.get(seat);
	if (!found) {
		throw new RangeError(`No seat ${seat} among ${seats.size}`);
	}

	return found;
}

export function isOver({phase}: Round): boolean {
	return phase.kind === 'over';
}

export function winnersOf({phase}: Round): readonly number[] {
	return phase.kind === 'over' ? phase.winners : [];
}

/** The seat whose turn it is to answer about the latest call. */
export function askedSeat({phase}: Round): number | undefined {
	return phase.kind === 'claiming' ? phase.waiting[0] : undefined;
}

/** The round as the latest call's own move left it. */
export function atLatestCall(round: Round): Round {
	let earlier = round;
	while (earlier.last?.before.calls.size === round.calls.size) {
		earlier = earlier.last.before;
	}

	return earlier;
}

/** The way from one state of a round to another: how many moves to take back, and which to make then. */
export function pathBetween(from: Round | undefined, to: Round): {undos: number; moves: Move[]} {
	const moves: Move[] = [];
	let [source, target, undos] = [from, to, 0];
	while (source !== target && (source?.last ?? target.last)) {
		if (source?.last && source.moveCount >= target.moveCount) {
			source = source.last.before;
			undos++;
		} else if (target.last) {
			moves.push(target.last.move);
			target = target.last.before;
		}
	}

	return {undos, moves: moves.reverse()};
}
