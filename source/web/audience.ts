import type {Server, Socket} from 'socket.io';
import {doorState} from '../controller/guests.js';
import type {Game} from '../controller/store.js';
import {seatAt, type Round} from '../engine/round.js';
import type {Seat} from '../engine/seat.js';
import {viewFor} from '../engine/view.js';
import {limits} from './limits.js';
import type {
	Door, Hand, Lobby, Table, Update,
} from './protocol.js';
import {seatWith} from './requests.js';
import {
	callsOf, changesTo, handOf, tableOf,
} from './views.js';

/** A connected browser. `key` is the hash of the token that it holds, or was given at the door. */
export type Browser = {
	readonly socket: Socket;
	readonly isScreen: boolean;
	readonly token: string;
	readonly key: string;
	seat?: number;
	/** What it was last sent. */
	shown?: {readonly door: Door['state']} | {readonly hand: Hand; readonly sheet: Seat};
};

export type Audience = {
	/** Shows a browser all that it may see. It is called again when that browser has joined. */
	readonly admit: (browser: Browser, game: Game) => void;
	readonly dismiss: (browser: Browser) => void;
	/** Tells everyone what has changed. */
	readonly publish: (game: Game) => void;
	/** Tells one seat's browsers. A mark is nobody else's business. */
	readonly publishSeat: (game: Game, seat: number) => void;
	readonly here: () => Set<number>;
};

const send = ({socket}: Browser, update: Update): boolean => socket.emit('update', update);

/** Keeps every browser's view up to date. `onChange` hears when a seat comes or goes. */
export function createAudience(io: Server, invitation: Pick<Lobby, 'url' | 'qr'>, onChange: () => void): Audience {
	/** By seat. Those with none are under undefined. */
	const groups = new Map<number | undefined, Set<Browser>>();
	let last: {round: Round; table: Table; lobby: Lobby} | undefined;

	function dismiss(browser: Browser): void {
		const group = groups.get(browser.seat);
		if (group?.delete(browser) && group.size === 0) {
			groups.delete(browser.seat);
			onChange();
		}
	}

	/** The oldest makes way, so that idle browsers cannot keep a newcomer out. */
	function place(browser: Browser, seat: number | undefined): void {
		dismiss(browser);
		const group = groups.get(seat) ?? new Set();
		groups.set(seat, group.add(browser));
		browser.seat = seat;
		if (group.size > (seat === undefined ? limits.onlookers : limits.browsersPerSeat)) {
			// The hall's projector is likely to be the oldest of all, so the more numerous kind goes first.
			const isScreen = [...group].filter(other => other.isScreen).length > group.size / 2;
			[...group].find(other => other.isScreen === isScreen)?.socket.disconnect(true);
		}

		onChange();
	}

	function showDoor(browser: Browser, game: Game, state: Door['state']): void {
		if (!(browser.shown && 'door' in browser.shown && browser.shown.door === state)) {
			void browser.socket.leave('table');
			browser.shown = {door: state};
			send(browser, {door: {title: game.match.round.setup.deck.title, state, token: browser.token}});
		}
	}

	function showHand(browser: Browser, round: Round, seat: number, isStale: boolean): void {
		const sheet = seatAt(round, seat);
		const before = browser.shown && 'hand' in browser.shown ? browser.shown : undefined;
		if (before?.sheet !== sheet || isStale) {
			const hand = handOf(viewFor(round, seat), round.setup.number);
			const changes = changesTo(hand, before?.hand);
			browser.shown = {hand, sheet};
			if (!before) {
				void browser.socket.join('table');
				send(browser, {table: last?.table, calls: last && callsOf(last.round), hand});
			} else if (changes) {
				send(browser, {hand: changes});
			}
		}
	}

	/** `held` is the seat of its key now, which may have been taken, handed to another browser, removed or readmitted. */
	function show(browser: Browser, game: Game, held: number | undefined, isStale = false): void {
		const {round} = game.match;
		const isRemoved = held !== undefined && seatAt(round, held).status === 'removed';
		const seat = isRemoved ? undefined : held;
		if (seat !== browser.seat) {
			place(browser, seat);
		}

		if (seat === undefined) {
			showDoor(browser, game, isRemoved ? 'removed' : doorState(game.match));
		} else {
			showHand(browser, round, seat, isStale);
		}
	}

	function publishTable(game: Game): void {
		const {round, room} = game.match;
		const lobby = {...invitation, players: round.seats.count(({status}) => status !== 'removed'), isLocked: room?.isLocked ?? false};
		const now = {round, table: tableOf(game), lobby};
		const table = changesTo(now.table, last?.table);
		const calls = round.calls === last?.round.calls ? undefined : callsOf(round, last?.round);
		if (table ?? calls) {
			io.to('table').emit('update', {table, calls});
		}

		if (changesTo(lobby, last?.lobby)) {
			io.to('screens').emit('update', {lobby});
		}

		last = now;
	}

	function publish(game: Game): void {
		const {wins, goal, calls, seats} = game.match.round;
		// What changes a hand without touching its seat. A call that is taken back may bring back a bar.
		const isStale = wins !== last?.round.wins || goal !== last.round.goal || calls.size < last.round.calls.size;
		// A search of the seats for each browser at the door would hold up every call.
		const held = new Map([...seats].map(({key}, seat) => [key, seat]));
		publishTable(game);
		for (const browser of [...groups.values()].flatMap(group => [...group])) {
			if (!browser.isScreen) {
				show(browser, game, held.get(browser.key), isStale);
			}
		}
	}

	return {
		publish,
		dismiss,
		admit(browser, game) {
			place(browser, browser.seat);
			if (browser.isScreen) {
				void browser.socket.join(['table', 'screens']);
				send(browser, {table: last?.table, calls: last && callsOf(last.round), lobby: last?.lobby});
			} else {
				show(browser, game, seatWith(game.match.round, browser.key, browser.seat));
			}
		},
		publishSeat(game, seat) {
			for (const browser of groups.get(seat) ?? []) {
				show(browser, game, seatWith(game.match.round, browser.key, browser.seat));
			}
		},
		here: () => new Set([...groups.keys()].filter(seat => seat !== undefined)),
	};
}
