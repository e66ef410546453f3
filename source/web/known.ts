import * as v from 'valibot';
import {
	handSchema, mostCalls, tableSchema, type Call, type Door, type Hand, type Lobby, type Table, type Update,
} from './protocol.js';

// What a page or a terminal knows of a room, and what follows from that.

/** Marks and unmarks by position, on one round's card. */
export type Marks = {readonly round: number; readonly cells: Readonly<Record<string, boolean>>};

/** `calls` are the latest of `callCount`. */
export type Board = {readonly table: Table; readonly calls: readonly Call[]; readonly callCount: number};

export type Play = Board & {readonly hand: Hand};

export type Known = {
	/** Present while there is no seat. */
	readonly door?: Door;
	readonly board?: Board;
	readonly hand?: Hand;
	/** The two together. A new round's table and card come apart, and this waits for both. */
	readonly play?: Play;
	readonly lobby?: Lobby;
};

export const nothingKnown: Known = {
	door: undefined, board: undefined, hand: undefined, play: undefined,
};

function boardWith(board: Board | undefined, {table, calls}: Update): Board {
	const kept = calls ? calls.count - calls.latest.length : Infinity;
	return {
		table: board && !table ? board.table : v.parse(tableSchema, {...board?.table, ...table}),
		calls: calls ? [...board?.calls.filter(({number}) => number <= kept) ?? [], ...calls.latest].slice(-mostCalls) : board?.calls ?? [],
		callCount: calls?.count ?? board?.callCount ?? 0,
	};
}

/** Undefined if the update makes no sense. The first on a connection is whole. */
export function withUpdate(known: Known, update: Update, isFirst: boolean): Known | undefined {
	if (update.door) {
		return {...nothingKnown, door: update.door};
	}

	try {
		const before = isFirst ? nothingKnown : known;
		const board = boardWith(before.board, update);
		const hand = update.hand ? v.parse(handSchema, {...before.hand, ...update.hand}) : before.hand;
		const isPaired = hand?.round === board.table.round;
		if (isPaired && hand.cells.length !== board.table.shape.rows * board.table.shape.columns) {
			return undefined;
		}

		return {
			door: undefined, board, hand, play: isPaired ? {...board, hand} : known.play, lobby: update.lobby ?? known.lobby,
		};
	} catch {
		return undefined;
	}
}

/** The positions that show as marked, with those that are still on their way. */
export function markedIn({hand}: Play, {round, cells}: Marks): Set<number> {
	const unsent = round === hand.round ? cells : {};
	return new Set(hand.cells.flatMap(({kind}, position) => kind === 'item' && (unsent[position] ?? hand.marked.includes(position)) ? position : []));
}

export const lackingIn = ({hand}: Play, marked: ReadonlySet<number>, form: readonly number[]): number => form.filter(cell => hand.cells[cell]?.kind === 'item' && !marked.has(cell)).length;

/** How many marks the nearest way to win lacks. */
export function toGoIn(play: Play, marked: ReadonlySet<number>): number {
	return Math.min(play.hand.cells.length, ...play.table.goal.forms.map(form => lackingIn(play, marked, form)));
}

/** How many more calls a false shout bars the seat for. */
export const barIn = ({hand, callCount}: Play): number => Math.max(0, hand.barredUntil - callCount);

export function mayShoutIn(play: Play): boolean {
	return play.table.marking === 'hand' && play.table.phase !== 'over' && play.hand.won.length === 0 && barIn(play) === 0;
}

/** Where the room marks for everyone, a tap can only be a sighting. */
export function mayTapIn({table}: Play, isMarked: boolean): boolean {
	return table.marking === 'hand' || (table.calling === 'spotted' && table.phase === 'calling' && !isMarked);
}
