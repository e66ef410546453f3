import process from 'node:process';
import type {Readable} from 'node:stream';
import type {Start, Store} from '../controller/store.js';
import {UserError} from '../engine/user-error.js';
import {onStopSignal} from '../terminal/signals.js';
import {ago} from '../text/phrases.js';
import type {Launch} from '../wizard/launch.js';
import {describeMatch} from '../wording/round.js';
import {createConsole, Leave, type Console} from './console.js';
import {instructions} from './instructions.js';
import {openTalk} from './talk.js';
import {takeLine} from './turns.js';
import {runWizard} from './wizard.js';

/** Waits for a room's pages, so that its address is printed before any line is read. */
async function served(store: Store): Promise<void> {
	if (store.current()?.match.room && !store.current()?.link) {
		await new Promise<void>(resolve => {
			const unsubscribe = store.subscribe(({link}) => {
				if (link) {
					unsubscribe();
					resolve();
				}
			});
		});
	}

	const link = store.current()?.link;
	if (link?.kind === 'failed') {
		throw new UserError(link.problem);
	}
}

async function playOn(launch: Launch, io: Console, start: Start): Promise<never> {
	const talk = openTalk(launch, io, start);
	const {notice, unfinished} = start;
	io.notify(notice);
	io.notify(unfinished && `A game with these cards was left ${ago(unfinished.origin?.age ?? 0)}: ${describeMatch(unfinished.match)}. To go on with it, type resume before the first call.`);
	talk.say(instructions(start.match, launch.options.isScreenReader));
	launch.store.open(start);
	for (;;) {
		/* eslint-disable no-await-in-loop -- a conversation goes one line at a time */
		await served(launch.store);
		await talk.turn(async line => takeLine(talk, line));
		/* eslint-enable no-await-in-loop */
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
