/* eslint-disable no-await-in-loop -- a conversation goes one line at a time */
import process from 'node:process';
import type {Readable} from 'node:stream';
import {isFinished, nextRound} from '../engine/match.js';
import {isCall, isHosted} from '../engine/round.js';
import type {Effects} from '../wizard/effects.js';
import type {Launch} from '../wizard/launch.js';
import type {Options} from '../wizard/options.js';
import {paceOf} from '../controller/pace.js';
import {playAgain, type Start} from '../wizard/wizard.js';
import {onStopSignal} from '../terminal/signals.js';
import {claimQuestion} from '../wording/round.js';
import {runCommand} from './commands.js';
import {createConsole, Leave, type Console} from './console.js';
import {instructions} from './report.js';
import {Table} from './table.js';
import {runWizard} from './wizard.js';

async function takeAnswer(table: Table, question: string): Promise<void> {
	table.io.say(question);
	// By the rules every line here is an answer, so none is a command.
	table.play(/^y/i.test(await table.io.read()) ? 'yes' : 'no');
	const {asking, isOver, moves} = table.match.round;
	// After a spotted call the next is the players' to give too, or a cage of their own would be no use.
	if (asking === undefined && !isOver && moves.findLast(move => isCall(move)) === 'call') {
		table.play('call');
	}
}

async function takeCommand(table: Table): Promise<void> {
	const {round} = table.match;
	const line = await table.io.read(table.isTimed && !round.isOver ? paceOf(table.match) : undefined);
	if (await runCommand(table, line)) {
		return;
	}

	// Neither a host's mistyped "check" nor a number typed to pick a match may make a call.
	if (isHosted(round) ? line !== '' : /^\d+$/.test(line)) {
		table.io.say('That is not a command. Type ? for the list.');
	} else {
		table.play('call');
	}
}

async function offerAnother(table: Table, options: Options): Promise<void> {
	table.io.say('Play again? (Y/n; r is a rematch, u undoes) [Y]');
	const line = await table.io.read();
	if (/^(?:y|$)/i.test(line)) {
		const {match} = await runWizard(playAgain(options, table.match), table.io, table.effects);
		table.open(match);
	} else if (/^r/i.test(line)) {
		table.open(nextRound(table.match));
	} else if (/^n/i.test(line)) {
		throw new Leave();
	} else {
		await runCommand(table, line);
	}
}

async function playOn(start: Start, options: Options, io: Console, effects: Effects): Promise<never> {
	const table = new Table(start, options, io, effects);
	io.notify(start.notice);
	io.say(instructions(start.match.round));
	table.open(table.match);
	for (;;) {
		const question = claimQuestion(table.match.round);
		if (question) {
			await takeAnswer(table, question);
		} else {
			await (isFinished(table.match) ? offerAnother(table, options) : takeCommand(table));
		}
	}
}

/** Plays line by line until the user quits or input ends. Resolves to the exit code. */
export async function runPlain({opening, options, effects}: Launch, input: Readable | undefined): Promise<number> {
	const io = createConsole(input, process.stdout, process.stderr);
	const playAll = async (): Promise<never> => playOn('match' in opening ? opening : await runWizard(opening, io, effects), options, io, effects);
	try {
		return await Promise.race([new Promise<number>(onStopSignal), playAll()]);
	} catch (error) {
		if (error instanceof Leave) {
			return 0;
		}

		throw error;
	}
}
