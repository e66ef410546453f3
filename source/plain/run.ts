/* eslint-disable no-await-in-loop -- a conversation goes one line at a time */
import process from 'node:process';
import type {Readable} from 'node:stream';
import type {Game, Start} from '../controller/store.js';
import {isFinished, type Match} from '../engine/match.js';
import {askedSeat, atLatestCall} from '../engine/round.js';
import type {Setup} from '../engine/setup.js';
import {onStopSignal} from '../terminal/signals.js';
import type {Launch} from '../wizard/launch.js';
import {playAgain} from '../wizard/wizard.js';
import {replyTo, type Reply} from './commands.js';
import {createConsole, Leave, type Console} from './console.js';
import {report} from './report.js';
import {runWizard} from './wizard.js';

type Talk = Launch & {readonly io: Console; readonly match: () => Match};

// Neither a host's mistyped "check" nor a number typed to pick a match may make a call.
const callingLines = {host: /^$/, play: /^(?!\d+$)/};

function instructions({mode, marking}: Setup): string {
	const playing = {
		auto: 'Enter makes the next call, and ? lists the other commands.',
		hand: 'Enter makes the next call, and ? lists the other commands.',
		claim: 'Enter starts the calls, and each then follows your answers. To give the calls yourself, type / and the call instead.',
	};
	return {host: 'Enter makes the next call, "check 17" checks a card, and ? lists the rest.', play: playing[marking]}[mode.kind];
}

function act({io, store}: Talk, reply: Reply): void {
	if (Array.isArray(reply)) {
		io.say(...reply);
	} else {
		store.send(reply);
	}
}

function takeAnswer({store, match}: Talk, seat: number, line: string): void {
	// By the rules every line here is an answer, so none is a command.
	store.send({type: /^y/i.test(line) ? 'claim' : 'pass', seat});
	const {round} = match();
	// After a spotted call the next is the players' to give too, or a cage of their own would be no use.
	if (round.phase.kind === 'calling' && atLatestCall(round).last?.move.type === 'call') {
		store.send({type: 'call'});
	}
}

async function takeEnding(talk: Talk, line: string): Promise<void> {
	const {io, store, effects, options, match} = talk;
	if (/^(?:y|$)/i.test(line)) {
		store.open(await runWizard(playAgain(options, match()), io, effects));
	} else if (/^n/i.test(line)) {
		throw new Leave();
	} else {
		act(talk, /^r/i.test(line) ? {type: 'nextRound'} : await replyTo(line, match().round, effects) ?? []);
	}
}

async function takeLine(talk: Talk, line: string): Promise<void> {
	const {round} = talk.match();
	const seat = askedSeat(round);
	if (seat !== undefined) {
		takeAnswer(talk, seat, line);
	} else if (isFinished(talk.match())) {
		await takeEnding(talk, line);
	} else {
		const otherwise: Reply = callingLines[round.setup.mode.kind].test(line) ? {type: 'call'} : ['That is not a command. Type ? for the list.'];
		act(talk, await replyTo(line, round, talk.effects) ?? otherwise);
	}
}

async function playOn(launch: Launch, io: Console, start: Start): Promise<never> {
	let shown: Game | undefined;
	let isOffered = false;
	const talk = {...launch, io, match: () => (shown ?? start).match};
	const offerAnother = (): void => {
		if (!isOffered && isFinished(talk.match())) {
			io.say('Play again? (Y/n; r is a rematch, u undoes) [Y]');
			isOffered = true;
		}
	};

	// The timer sends commands too, so printing follows the store and not the lines that are read.
	launch.store.subscribe((game, events) => {
		io.notify(game.warning === shown?.warning ? undefined : game.warning);
		io.notify(events.find(event => event.type === 'notice')?.text);
		io.say(...report(game, events, shown?.match.round));
		shown = game;
		offerAnother();
	});
	io.notify(start.notice);
	io.say(instructions(start.match.round.setup));
	launch.store.open(start);
	for (;;) {
		const line = await io.read();
		isOffered = false;
		await takeLine(talk, line);
		offerAnother();
	}
}

/** Plays line by line until the user quits or input ends. Resolves to the exit code. */
export async function runPlain(launch: Launch, input: Readable | undefined): Promise<number> {
	const {opening, effects} = launch;
	const io = createConsole(input, process.stdout, process.stderr);
	const playAll = async (): Promise<never> => playOn(launch, io, 'match' in opening ? opening : await runWizard(opening, io, effects));
	try {
		return await Promise.race([new Promise<number>(onStopSignal), playAll()]);
	} catch (error) {
		if (error instanceof Leave) {
			return 0;
		}

		throw error;
	}
}
