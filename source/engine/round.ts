import {at, range} from './arrays.js';
import {deal} from './deck.js';
import {createRandom, shuffle} from './random.js';
import {
	replay, type Deal, type Move, type Progress, type Setup,
} from './replay.js';

/** Only `setup` and `moves` are facts. The rest is derived from them. */
export type Round = Deal & Progress & {readonly moves: readonly Move[]};

function withMoves(dealt: Deal, moves: readonly Move[]): Round {
	return {...dealt, ...replay(dealt, moves), moves};
}

export function startRound(setup: Setup, moves: readonly Move[] = []): Round {
	const {deck, players, seed, number} = setup;
	const cards = players.map((_, seat) => at(deal(deck, createRandom('card', seed, number, seat)), 0));
	const order = shuffle(createRandom('calls', seed, number), range(deck.items.length));
	return withMoves({setup, cards, order}, moves);
}

export function isHosted(round: Round): boolean {
	return round.players.length === 0;
}

export function isCall(move: Move | undefined): boolean {
	return move === 'call' || (typeof move === 'object' && 'spot' in move);
}

function isAllowed(round: Round, move: Move): boolean {
	if (typeof move === 'string') {
		return move === 'call' ? !round.isOver : round.asking !== undefined;
	}

	return 'spot' in move
		? !round.isOver && !round.called.has(move.spot) && move.spot in round.order
		: isHosted(round);
}

/** Makes a move. One that the rules do not allow returns the same round. */
export function play(round: Round, move: Move): Round {
	if (!isAllowed(round, move)) {
		return round;
	}

	if (isCall(move) && round.asking !== undefined) {
		// Passing may reveal an earlier claimant's bingo, and then nothing more is called.
		const passed = play(round, 'pass');
		if (passed.isOver) {
			return passed;
		}
	}

	return withMoves(round, [...round.moves, move]);
}

export function undo(round: Round): Round {
	return round.moves.length === 0 ? round : withMoves(round, round.moves.slice(0, -1));
}

/** The round as it stood before a call that is still being answered. It gives no claim away. */
export function beforeOpenCall(round: Round): Round {
	if (round.asking === undefined) {
		return round;
	}

	return withMoves(round, [...round.moves.slice(0, round.moves.findLastIndex(move => isCall(move))), 'pass']);
}
