import {once} from 'node:events';
import process from 'node:process';
import type {ReadStream} from 'node:tty';
import {setTimeout as rest} from 'node:timers/promises';
import {UserError} from '../engine/user-error.js';
import {onStopSignal} from '../terminal/signals.js';
import {itemCalled, type RoomSeat} from '../web/join/seat.js';
import {until, type Visit, type VisitState} from '../web/join/visit.js';
import {
	notConnected, seatLost, unheard, winnerNames,
} from '../web/join/wording.js';
import {createBucket, limits} from '../web/limits.js';
import type {Options} from '../wizard/options.js';
import {createConsole, Leave, type Console} from './console.js';
import {replyTo, type Reply} from './join-commands.js';
import {doorLine, reportOf} from './join-report.js';
import type {Line} from './lines.js';
import {words} from './words.js';

/** The longest that a line, or the end of input, waits for the room. */
const patience = 5000;

type Talk = {readonly visit: Visit; readonly say: (lines: readonly Line[]) => void; readonly report: () => void};

function openTalk(visit: Visit, io: Console, isHeard: boolean): Talk {
	let told: VisitState | undefined;
	function say(lines: readonly Line[]): void {
		// A screen reader says "blank" for an empty line.
		const said = lines.filter(line => !isHeard || line !== '');
		if (said.length > 0) {
			io.say(...said);
		}
	}

	function report(): void {
		const before = told;
		told = visit.current();
		say(reportOf(told, before, isHeard));
	}

	// A reader that falls behind is told the difference later, so nothing piles up for it.
	visit.subscribe(() => {
		if (!process.stdout.writableNeedDrain) {
			report();
		}
	});
	process.stdout.on('drain', report);
	report();
	return {visit, say, report};
}

/** Waits for the room's answer, which never comes after a drop or once the game has moved on. */
async function answered(visit: Visit, {goal, play}: RoomSeat, holds: (seat: RoomSeat) => boolean): Promise<void> {
	return until(visit, state => state.kind !== 'seat' || !state.isConnected
		|| state.seat.goal.name !== goal.name || state.seat.play.table.round !== play.table.round || holds(state.seat), patience);
}

async function send({visit, say, report}: Talk, seat: RoomSeat, request: Exclude<Reply, Line[]>): Promise<void> {
	const {card, play: {table, hand, calls, callCount}} = seat;
	if (request.type === 'mark') {
		const {item, isOn} = request;
		visit.mark(card.indexOf(item), isOn);
		report();
		// A sighting's call comes after its reply, and belongs before the next line's answer.
		if (isOn && table.calling === 'spotted' && table.phase === 'calling' && !calls.some(call => itemCalled(seat, call) === item)) {
			await answered(visit, seat, ({play, marked}) => play.callCount !== callCount || !marked.has(item));
		}
	} else if (visit.current().isConnected) {
		visit.shout();
		await answered(visit, seat, now => winnerNames(now).includes(now.name) || now.play.hand.barredUntil > hand.barredUntil || now.play.table.phase === 'over');
	} else {
		say([`Not connected. ${unheard}`]);
	}
}

/** A script's lines wait for a seat, at a shut door too, until they end. Throws if it is not to have one. */
async function admitScript(visit: Visit, ended: Promise<unknown>, isNamed: boolean): Promise<void> {
	const isWaiting = (state: VisitState): boolean => state.kind === 'door' && !state.wasSeated && (state.wanted !== undefined || state.door.state === 'removed');
	if (isWaiting(visit.current())) {
		await Promise.race([until(visit, state => !isWaiting(state)), ended]);
	}

	await until(visit, state => state.kind === 'seat' || !state.isAsking, patience);
	const state = visit.current();
	if (state.kind === 'door' && !state.wasSeated && (isNamed || visit.isReturn || isWaiting(state))) {
		const reason = visit.isReturn && !isNamed ? `${seatLost} Give --player to ask for one.` : 'The room did not answer.';
		throw new UserError(`You have no seat. ${doorLine(state) || reason}`);
	}
}

async function converse(talk: Talk, io: Console, {players, isScreenReader}: Options, input: ReadStream | undefined): Promise<void> {
	const {visit, say, report} = talk;
	const isScript = !input?.isTTY;
	const ended = input ? Promise.allSettled([once(input, 'end')]) : Promise.resolve();
	// Piped lines come faster than a room allows.
	const pace = createBucket({burst: limits.messages.burst / 2, perSecond: limits.messages.perSecond / 2});
	/* eslint-disable no-await-in-loop -- a conversation goes one line at a time */
	for (;;) {
		await (isScript ? admitScript(visit, ended, players !== undefined) : until(visit, state => state.kind === 'seat' || !state.isAsking, patience));
		const line = await io.read();
		if (words.quit.test(line)) {
			return;
		}

		while (pace.isEmpty()) {
			await rest(50);
		}

		report();
		const state = visit.current();
		if (state.kind === 'seat') {
			const reply = replyTo(line, state.seat, isScreenReader);
			if (Array.isArray(reply)) {
				say(reply);
			} else {
				pace.take();
				await send(talk, state.seat, reply);
			}
		} else if (state.door.state === 'removed' || (isScript && state.wasSeated)) {
			// What a script meant as a command must not become a name.
			say([`You have no seat. ${doorLine(state)}`.trimEnd()]);
		} else {
			pace.take();
			visit.join(line);
			report();
			say(state.isConnected ? (state.door.state === 'open' ? [] : [`${doorLine(state)} You will join when it lets you in.`]) : [notConnected]);
		}
	}
	/* eslint-enable no-await-in-loop */
}

/** Plays a seat line by line until the user quits or input ends. Resolves to the exit code. */
export async function runJoin(visit: Visit, options: Options, input: ReadStream | undefined): Promise<number> {
	const io = createConsole(input, process.stdout, process.stderr);
	const talk = openTalk(visit, io, options.isScreenReader);
	async function playAll(): Promise<number> {
		try {
			await converse(talk, io, options, input);
		} catch (error) {
			if (!(error instanceof Leave)) {
				throw error;
			}
		}

		// A script waits out a short drop, but a person who quits is not kept.
		await until(visit, state => state.kind !== 'seat' || !state.hasUnsent || (!state.isConnected && input?.isTTY === true), patience);
		talk.report();
		const state = visit.current();
		if (state.kind === 'door' && !state.wasSeated && state.problem && !input?.isTTY) {
			throw new UserError(`You have no seat. ${doorLine(state)}`);
		}

		return 0;
	}

	return Promise.race([new Promise<number>(onStopSignal), playAll()]);
}
