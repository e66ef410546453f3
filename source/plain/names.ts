import {seatNamed} from '../controller/guests.js';
import {range} from '../engine/arrays.js';
import {peopleIn, seatAt, type Round} from '../engine/round.js';
import {clean, fold} from '../text/clean.js';

export const peopleSeats = (round: Round): number[] => range(peopleIn(round));

/** Accents may be left out, but Zoe and Zoë can both be playing. */
function seatMeant(round: Round, name: string): number | undefined {
	const seat = seatNamed(round, name) ?? round.seats.findIndex(seat => fold(seat.name) === fold(name));
	return seat === -1 ? undefined : seat;
}

/** Takes a player's name off the start of a text, or else off its end. The longest wins, since names hold spaces. */
export function splitName(round: Round, text: string, isFirst = false): {seat: number | undefined; rest: string} {
	const words = clean(text).split(' ');
	const lengths = range(Math.min(words.length, 24), 1).reverse();
	const splits = [
		...lengths.map(length => ({name: words.slice(0, length), rest: words.slice(length)})),
		...(isFirst ? [] : lengths).map(length => ({name: words.slice(-length), rest: words.slice(0, -length)})),
	].map(({name, rest}) => ({seat: seatMeant(round, name.join(' ')), rest: rest.join(' ')}));
	return splits.find(({seat}) => seat !== undefined) ?? {seat: undefined, rest: clean(text)};
}

export function namesAt(round: Round, seats: readonly number[]): string[] {
	return seats.map(seat => seatAt(round, seat).name);
}
