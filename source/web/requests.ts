import {createHash, randomBytes} from 'node:crypto';
import type {GameEvent} from '../controller/commands.js';
import type {Game, Store} from '../controller/store.js';
import {isItem} from '../engine/card.js';
import type {Move} from '../engine/moves.js';
import {seatAt, type Round} from '../engine/round.js';
import {maxSeats} from '../engine/rules/guests.js';
import {cleanName, nameProblem, seatNamed} from '../wizard/names.js';
import type {Door, Reply, Request} from './protocol.js';
import {goalKeyOf} from './views.js';

// What a browser asks for becomes moves here. Its seat comes from its token, and never from a message.

export const newToken = (): string => randomBytes(16).toString('base64url');

/** What is stored, so that a saved game gives nobody's seat away. */
export const keyOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** `likely` saves the search. */
export function seatWith({seats}: Round, key: string, likely?: number): number | undefined {
	const seat = likely !== undefined && seats.get(likely)?.key === key ? likely : seats.findIndex(sheet => sheet.key === key);
	return seat === -1 ? undefined : seat;
}

export function doorState({match: {room, round}}: Game): Door['state'] {
	return round.seats.size === maxSeats ? 'full' : (room?.isLocked ? 'locked' : 'open');
}

const refused = (problem?: string): Reply => ({outcome: 'refused', problem});

/** Doing again what has been done is no fault: its reply may have been lost. */
function play(store: Store, moves: readonly Move[]): Reply {
	const isFault = (event: GameEvent): boolean => event.type === 'refused' && event.reason !== 'unchanged';
	return moves.some(move => store.sendForGuest(move).some(event => isFault(event))) ? refused() : {outcome: store.current()?.warning ? 'unsaved' : 'done'};
}

export function join(store: Store, game: Game, typed: string, key: string): Reply {
	const {round} = game.match;
	const name = cleanName(typed);
	const seat = seatNamed(round, name);
	if (seat !== undefined && seatAt(round, seat).status === 'offered') {
		return play(store, [{type: 'amend', seat, change: {key, status: 'seated'}}]);
	}

	const problem = [
		name === '' && 'Type your name.',
		nameProblem(name, []),
		seat !== undefined && `The name ${name} is taken. Choose another, or ask the host to hand that seat back if it is yours.`,
		{
			open: undefined, removed: undefined, locked: 'The host has locked the room.', full: 'The room is full.',
		}[doorState(game)],
	].find(Boolean);
	return problem ? refused(problem) : play(store, [{type: 'join', name, key}]);
}

function markMoves(round: Round, seat: number, position: number, isOn: boolean): Move[] {
	const item = seatAt(round, seat).card[position];
	if (!isItem(item)) {
		return [];
	}

	const {calling, marking} = round.setup;
	const isSighting = isOn && calling === 'spotted' && !round.called.has(item);
	const mark = {
		type: 'mark', seat, item, isOn,
	} as const;
	return [...(isSighting ? [{type: 'spot', item, by: seat} as const] : []), ...(marking === 'hand' ? [mark] : [])];
}

export function act(store: Store, {match: {round}}: Game, seat: number, request: Exclude<Request, {type: 'join'}>): Reply {
	// A shout for a goal that has just gone is not a false one.
	if (request.round !== round.setup.number || (request.type === 'shout' && request.goal !== goalKeyOf(round))) {
		return refused('The game has moved on.');
	}

	const moves = request.type === 'shout' ? [{type: 'shout', seat} as const] : markMoves(round, seat, request.cell, request.isOn);
	return moves.length > 0 ? play(store, moves) : refused();
}
