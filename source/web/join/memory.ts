import type {KeptSeat, SeatFile} from '../../storage/seats.js';
import {repeatKey} from '../../text/clean.js';
import type {Memory} from '../client.js';

export type SeatMemory = Memory & {
	/** The name in which the next token is kept. */
	readonly askAs: (name: string) => void;
	/** The room has given a seat with that name. */
	readonly confirm: (name: string) => void;
	readonly isSaved: () => boolean;
};

const isSameName = (a: string, b: string): boolean => repeatKey(a) === repeatKey(b);

/** Goes back to the seat that has the `token`, or else the one that was taken under the `name`, or with neither the latest. */
export function recallSeat(file: SeatFile, {name, token}: {readonly name?: string; readonly token?: string}): SeatMemory {
	const seats = file.read();
	let own = seats.find(seat => seat.token === token) ?? seats.find(seat => name === undefined || isSameName(seat.name, name));
	// Until the room has answered, nobody knows whether a new token gives a seat, nor so whose card the marks are for.
	let untried = own?.token === token ? undefined : token;
	let [asked, isSaved] = ['', true];

	function keep(seat: KeptSeat, isSeated: boolean): void {
		const replaced = new Set([own?.token, seat.token]);
		own = seat;
		isSaved = file.change(all => {
			const others = all.filter(({token}) => !replaced.has(token));
			// One that may yet be refused must not hide a true seat.
			return isSeated ? [seat, ...others] : [...others.slice(0, 8), seat];
		});
	}

	return {
		isSaved: () => isSaved,
		tokens: () => [untried, own?.token],
		marks: () => untried ? undefined : own?.marks,
		askAs(name) {
			asked = name;
		},
		keepToken(token) {
			untried = undefined;
			keep({name: asked, token}, false);
		},
		keepMarks(marks) {
			const unsent = Object.keys(marks.cells).length > 0 ? marks : undefined;
			if (own && !untried && (unsent ?? own.marks)) {
				keep({...own, marks: unsent}, true);
			}
		},
		confirm(name) {
			if (untried && !(own && isSameName(own.name, name))) {
				own = {name, token: untried};
			}

			untried = undefined;
			if (own) {
				keep(own, true);
			}
		},
	};
}
