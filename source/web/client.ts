import {io, type ManagerOptions, type Socket} from 'socket.io-client';
import * as v from 'valibot';
import {createBucket} from './limits.js';
import {
	replySchema, tokenOrNone, updateSchema, type Reply, type Request,
} from './protocol.js';
import {
	nothingKnown, withUpdate, type Known, type Marks,
} from './known.js';

/** Where a browser or a terminal keeps its seat. What it reads back may be anything. */
export type Memory = {readonly tokens: () => readonly unknown[]; readonly keepToken: (token: string) => void; readonly marks: () => unknown; readonly keepMarks: (marks: Marks) => void};

/** A room that is `broken` has sent what no bingo would, and is not tried again. */
export type Connection = 'connecting' | 'connected' | 'lost' | 'broken';

/** `unsent` are the marks that the room has not yet saved. `problem` is why the last request was refused. */
export type ClientState = Known & {readonly connection: Connection; readonly unsent: Marks; readonly problem: string; readonly wasSeated: boolean};

export type Client = {
	readonly current: () => ClientState;
	readonly subscribe: (listener: () => void) => () => void;
	readonly join: (name: string) => void;
	readonly mark: (cell: number, isOn: boolean) => void;
	readonly shout: () => void;
	/** For a phone that has been asleep, whose connection may be dead and look open. */
	readonly wake: () => void;
	readonly close: () => void;
};

const marksSchema = v.fallback(v.object({round: v.number(), cells: v.record(v.pipe(v.string(), v.regex(/^(?:1?\d|2[0-6])$/)), v.boolean())}), {round: 0, cells: {}});

const replyWait = 8000;

const roundOf = ({play}: Known): number => play?.hand.round ?? 0;

/** One seat's end of a room, or with no `memory` a projector's. `address` is the room's: its origin and its code. */
export function createClient(address: string, memory: Memory | undefined, options: Partial<ManagerOptions> = {}): Client {
	const {origin, pathname} = new URL(address);
	const listeners = new Set<() => void>();
	const latest = new Map<number, Request>();
	const unsaved = new WeakSet<Request>();
	const allowance = createBucket({burst: 2000, perSecond: 200});
	let state: ClientState = {
		...nothingKnown, connection: 'connecting', unsent: v.parse(marksSchema, memory?.marks()), problem: '', wasSeated: false,
	};
	let token: string | undefined;
	let isFresh = true;

	const socket: Socket = io(origin, {
		path: `/${pathname.split('/')[1]}/io/`,
		forceNew: true,
		reconnectionDelay: 500,
		reconnectionDelayMax: 3000,
		timeout: replyWait,
		...options,
		auth(send) {
			const tokens = [...new Set([token, ...memory?.tokens() ?? []].flatMap(kept => v.parse(tokenOrNone, kept) ?? []))].slice(0, 2);
			send(memory ? {role: 'player', tokens} : {role: 'screen'});
		},
	});

	function change(changes: Partial<ClientState>): void {
		state = {...state, ...changes};
		if (changes.unsent) {
			memory?.keepMarks(changes.unsent);
		}

		for (const listener of listeners) {
			listener();
		}
	}

	function wake(): void {
		if (state.connection !== 'broken') {
			socket.disconnect().connect();
		}
	}

	function lose(): void {
		isFresh = true;
		change({connection: state.connection === 'broken' ? 'broken' : 'lost'});
	}

	function giveUp(): void {
		socket.disconnect();
		change({connection: 'broken'});
	}

	/** Nothing is queued: after a drop, only marks are still worth sending. */
	function ask(request: Request, then: (reply: Reply) => void): void {
		const {id} = socket;
		if (state.connection === 'connected') {
			socket.timeout(replyWait).emit('request', request, (error: unknown, reply: unknown) => {
				const parsed = v.safeParse(replySchema, reply);
				if (parsed.success) {
					then(parsed.output);
				} else if (socket.connected && socket.id === id) {
					(error ? wake : giveUp)();
				}
			});
		}
	}

	/** Only the reply to a cell's latest tap settles it. */
	function sendMark(round: number, cell: number, isOn: boolean): void {
		const request = {
			type: 'mark', round, cell, isOn,
		} as const;
		latest.set(cell, request);
		ask(request, ({outcome, problem}) => {
			if (outcome === 'removed') {
				return;
			}

			if (outcome === 'unsaved') {
				unsaved.add(request);
				return;
			}

			// A save that succeeds holds all that went before it too.
			const isSettled = (other: number): boolean => latest.get(other) === request || (outcome === 'done' && unsaved.has(latest.get(other) ?? request));
			if (state.unsent.round === round) {
				const cells = Object.fromEntries(Object.entries(state.unsent.cells).filter(([other]) => !isSettled(Number(other))));
				change({unsent: {round, cells}, ...(problem && {problem})});
			}
		});
	}

	const tell = ({problem = ''}: Reply): void => {
		change({problem});
	};

	function learn(known: Known): void {
		const [isArrival, {round, cells}] = [known.play !== undefined && (isFresh || !state.play), state.unsent];
		// Marks are for one card: neither for a later round's, nor for that of a seat yet to be taken.
		const hasMovedOn = known.door?.state !== 'removed' && (known.door ?? known.play) !== undefined && roundOf(known) !== round;
		// What was refused after a win may be allowed once play goes on.
		const problem = !hasMovedOn && known.play?.table.phase === state.play?.table.phase ? state.problem : '';
		isFresh = false;
		change({
			...known, problem, connection: 'connected', wasSeated: state.wasSeated || isArrival, ...(hasMovedOn && {unsent: {round: roundOf(known), cells: {}}}),
		});
		for (const [cell, isOn] of isArrival && !hasMovedOn ? Object.entries(cells) : []) {
			sendMark(round, Number(cell), isOn);
		}
	}

	socket.on('update', (message: unknown) => {
		const update = v.safeParse(updateSchema, message, {abortEarly: true});
		const known = update.success && allowance.take() ? withUpdate(state, update.output, isFresh) : undefined;
		if (known) {
			learn(known);
		} else {
			giveUp();
		}
	});
	socket.on('disconnect', lose).on('connect_error', lose);

	return {
		wake,
		current: () => state,
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		join(name) {
			token = state.door?.token;
			if (token) {
				memory?.keepToken(token);
				ask({type: 'join', name: name.slice(0, 400)}, tell);
			}
		},
		mark(cell, isOn) {
			const {round, cells} = state.unsent;
			change({unsent: {round, cells: {...cells, [cell]: isOn}}, problem: ''});
			sendMark(round, cell, isOn);
		},
		shout() {
			if (state.play) {
				ask({type: 'shout', round: state.play.hand.round, goal: state.play.table.goal.key}, tell);
			}
		},
		close: () => socket.disconnect(),
	};
}
