import process from 'node:process';
import type {Readable} from 'node:stream';
import type {Start} from '../controller/store.js';
import {onStopSignal} from '../terminal/signals.js';
import {ago} from '../text/phrases.js';
import type {Launch} from '../wizard/launch.js';
import {describeMatch} from '../wording/round.js';
import {createConsole, Leave, type Console} from './console.js';
import {instructions} from './instructions.js';
import {openTalk} from './talk.js';
import {takeLine} from './turns.js';
import {runWizard} from './wizard.js';

async function playOn(launch: Launch, io: Console, start: Start): Promise<never> {
	const talk = openTalk(launch, io, start);
	const {notice, unfinished} = start;
	io.notify(notice);
	io.notify(unfinished && `A game with these cards was left ${ago(unfinished.age)}: ${describeMatch(unfinished.match)}. To go on with it, type resume before the first call.`);
	talk.say(instructions(start.match.round, launch.options.isScreenReader));
	launch.store.open(start);
	for (;;) {
		// eslint-disable-next-line no-await-in-loop -- a conversation goes one line at a time
		await talk.turn(async line => takeLine(talk, line));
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
