import {isByHand, isSpotted, type RoomSeat} from '../../web/join/seat.js';
import type {Hint} from '../components/footer.js';
import type {Direction} from '../cursor.js';

export type Panel = 'calls' | 'goal' | 'winners' | 'help';

/** `naming` is the door with its field, and `waiting` the door without. */
export type Mode = 'naming' | 'waiting' | 'playing' | 'reading';

type Intent = 'move' | 'mark' | 'shout' | 'close' | 'quit' | {readonly open: Panel};

type Binding = {
	/** The first is the one that is shown. */
	readonly keys: readonly string[];
	readonly modes: readonly Mode[];
	/** Absent where a widget or the terminal takes the key itself. */
	readonly intent?: Intent;
	readonly label?: string;
	readonly help?: string;
	readonly when?: (seat: RoomSeat) => boolean;
};

export const directions: readonly Direction[] = ['up', 'down', 'left', 'right'];

export const hasTaps = (seat: RoomSeat): boolean => isByHand(seat) || isSpotted(seat);

/** Every key of a seat. The input handlers, the footer and the help all read this, and the first that matches acts. */
/* eslint-disable @stylistic/object-curly-newline -- a row for each key */
const keymap: readonly Binding[] = [
	{keys: ['enter', 'space'], modes: ['playing'], intent: 'mark', label: 'mark', help: 'mark the cell, or unmark it; so does a click', when: seat => isByHand(seat) && !isSpotted(seat)},
	{keys: ['enter', 'space'], modes: ['playing'], intent: 'mark', label: 'I saw it', help: 'call the cell for everyone; so does a click', when: isSpotted},
	{keys: ['b', '!'], modes: ['playing'], intent: 'shout', label: 'bingo!', help: 'shout bingo', when: isByHand},
	{keys: ['←↑↓→', ...directions], modes: ['playing'], intent: 'move', label: 'move', help: 'move over the card, and see a cell in full'},
	{keys: ['c'], modes: ['playing'], intent: {open: 'calls'}, label: 'calls', help: 'the calls so far', when: ({play}) => play.table.calling !== 'none'},
	{keys: ['g'], modes: ['playing'], intent: {open: 'goal'}, label: 'goal', help: 'the goal, and any prize'},
	{keys: ['w'], modes: ['playing'], intent: {open: 'winners'}, label: 'winners', help: 'who has won what'},
	{keys: ['?'], modes: ['playing'], intent: {open: 'help'}, label: 'help'},
	// Where these do nothing, they say why.
	{keys: ['enter', 'space'], modes: ['playing'], intent: 'mark'},
	{keys: ['b', '!'], modes: ['playing'], intent: 'shout'},
	{keys: ['esc', 'enter', 'space', 'c', 'g', 'w', '?'], modes: ['reading'], intent: 'close', label: 'back'},
	{keys: ['b', '!'], modes: ['reading'], intent: 'shout', label: 'bingo!', when: isByHand},
	{keys: ['enter'], modes: ['naming'], label: 'join'},
	{keys: ['q'], modes: ['playing', 'reading', 'waiting'], intent: 'quit', label: 'quit', help: 'quit; the seat is kept'},
	{keys: ['ctrl+c'], modes: ['naming'], label: 'quit'},
];
/* eslint-enable @stylistic/object-curly-newline */

export function bindingsIn(mode: Mode, seat?: RoomSeat): Binding[] {
	return keymap.filter(({modes, when}) => modes.includes(mode) && (!when || (seat !== undefined && when(seat))));
}

export const intentOf = (key: string, mode: Mode, seat?: RoomSeat): Intent | undefined => bindingsIn(mode, seat).find(({keys}) => keys.includes(key))?.intent;

export const hintsIn = (mode: Mode, seat?: RoomSeat): Hint[] => bindingsIn(mode, seat).flatMap(({keys: [key], label}) => key && label ? {key, label} : []);
