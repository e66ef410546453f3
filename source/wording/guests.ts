import {seatAt, winnersOf, type Round} from '../engine/round.js';
import {standingOf} from '../engine/standing.js';
import {figure} from '../text/phrases.js';

export type Presence = 'here' | 'dropped' | 'offered' | 'removed';

export const doorLines = {
	open: '',
	locked: 'The host has locked the room.',
	full: 'The room is full.',
	removed: 'The host has removed you from the room.',
} as const;

export const hostsTurn = 'Wait for the host to play on.';

export function presenceOf(round: Round, here: ReadonlySet<number>, seat: number): Presence {
	const {status = 'seated'} = seatAt(round, seat);
	return status === 'seated' ? (here.has(seat) ? 'here' : 'dropped') : status;
}

/** "12 here, 1 dropped". */
export function attendance({seats}: Round, here: ReadonlySet<number>): string {
	const dropped = seats.count(({status}) => status !== 'removed') - here.size;
	return `${figure(here.size)} here${dropped > 0 ? `, ${figure(dropped)} dropped` : ''}`;
}

/** Going by the calls, as for a printed card, and not by what the guest has marked. */
function toGoOf(round: Round, seat: number): number {
	const {card, marked} = seatAt(round, seat);
	return standingOf(card, round.goal, round.setup.calling === 'none' ? marked : round.called).lacks?.length ?? 0;
}

export function progressOf(round: Round, seat: number): string {
	const toGo = toGoOf(round, seat);
	return winnersOf(round).includes(seat) ? 'has won' : ['could shout', 'one away'][toGo] ?? `${toGo} to go`;
}

export function guestsAway(round: Round, toGo: number): string[] {
	const winners = new Set(winnersOf(round));
	return [...round.seats].flatMap(({name, status}, seat) => status !== 'removed' && !winners.has(seat) && toGoOf(round, seat) === toGo ? name : []);
}
