import {isItem} from '../engine/card.js';
import type {Match} from '../engine/match.js';
import type {Move} from '../engine/moves.js';
import {seatAt, type Round} from '../engine/round.js';
import {maxSeats} from '../engine/rules/guests.js';
import {repeatKey} from '../text/clean.js';

// Who may take a seat in a room, and what a guest's tap means.

type DoorState = 'open' | 'locked' | 'full';

/** Why a newcomer gets no seat. */
export type Rebuff = 'nameTaken' | 'locked' | 'full';

// A room's names are all compared with each newcomer's.
const keys = new Map<string, string>();

export function seatNamed({seats}: Round, name: string): number | undefined {
	const wanted = repeatKey(name);
	const seat = seats.findIndex(({name}) => (keys.get(name) ?? keys.set(name, repeatKey(name)).get(name)) === wanted);
	return seat === -1 ? undefined : seat;
}

export function doorState({room, round}: Match): DoorState {
	return round.seats.size === maxSeats ? 'full' : (room?.isLocked ? 'locked' : 'open');
}

/** A seat that is on offer goes to whoever gives its name, however shut the door. */
export function entryMove(match: Match, name: string, key: string): Move | Rebuff {
	const seat = seatNamed(match.round, name);
	if (seat !== undefined) {
		return seatAt(match.round, seat).status === 'offered' ? {type: 'amend', seat, change: {key, status: 'seated'}} : 'nameTaken';
	}

	const door = doorState(match);
	return door === 'open' ? {type: 'join', name, key} : door;
}

/** A seat whose own guest is back is on offer no longer. */
export function returnMove(round: Round, seat: number): Move | undefined {
	return seatAt(round, seat).status === 'offered' ? {type: 'amend', seat, change: {status: 'seated'}} : undefined;
}

/** Where the players spot the items, a tap on one that is still to be called calls it first. */
export function tapMoves(round: Round, seat: number, position: number, isOn: boolean): Move[] {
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
