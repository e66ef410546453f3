import process from 'node:process';
import {systemClock} from '../controller/clock.js';
import {createStore, type Game, type Start} from '../controller/store.js';
import {isFinished} from '../engine/match.js';
import {isUrl} from '../lists/source.js';
import type {Effects} from '../wizard/effects.js';
import {loadDeck} from '../lists/load-deck.js';
import type {Options} from '../wizard/options.js';
import {
	listLoaded, questionOf, requestOf, startOf, type Wizard,
} from '../wizard/wizard.js';
import {homeFolder} from '../storage/home.js';
import {openRecordBook} from '../storage/records.js';
import {createSaver} from '../storage/saver.js';
import {openKeyboard} from '../terminal/keyboard.js';
import {exitCodes} from '../terminal/signals.js';
import {createSpeaker} from '../terminal/speech.js';
import {describeMatch, resultLines, tallyLine} from '../wording/round.js';
import {openLibrary} from './lists.js';
import {createOddsThread} from './odds-thread.js';
import {notify, print} from './output.js';

function ringBell(): void {
	// A pipe gets no control codes.
	[process.stdout, process.stderr].find(stream => stream.isTTY)?.write('\u0007');
}

/** Reads a list that is on this machine before the screen opens: a mistake shows at once, and the first frame has cards. */
async function withLocalList(wizard: Wizard, effects: Effects): Promise<Wizard | Start> {
	const request = requestOf(wizard);
	const isLocal = wizard.options.isOffline || (request?.source !== undefined && !isUrl(request.source));
	const ready = request && isLocal ? listLoaded(wizard, request, await effects.loadDeck(request)) : wizard;
	return (questionOf(ready) ? undefined : startOf(ready)) ?? ready;
}

function partingLines({match, warning}: Game): string[] {
	if (isFinished(match)) {
		return resultLines(match);
	}

	const wins = match.earlier.length > 0 ? [tallyLine(match)] : [];
	return [`Stopped: ${describeMatch(match)}.`, ...wins, warning ? 'The game could not be saved.' : 'Go on with: bingo resume'];
}

/** Wires up the store, and plays full screen or line by line. `notices` are shown at the start. */
export async function runFrontEnd(options: Options, from: Wizard | Start, notices: readonly string[] = []): Promise<number> {
	const library = openLibrary(options);
	const effects: Effects = {...createOddsThread(), loadDeck: async request => loadDeck(library, options, request)};
	const store = createStore({
		saver: createSaver(homeFolder()), recordBook: openRecordBook(homeFolder()), clock: systemClock, speak: createSpeaker(ringBell),
	}, options);

	// Under the full screen too, where they are still there to read afterwards.
	for (const notice of notices) {
		notify(notice);
	}

	const opening = 'match' in from ? from : await withLocalList(from, effects);
	const launch = {
		opening, options, store, effects, notice: notices.join(' ') || undefined,
	};
	const keyboard = openKeyboard(options.items === '-');
	const close = (code: number): Game | undefined => store.close(code === 0 || code === exitCodes.SIGINT);
	if (keyboard?.isTTY && process.stdout.isTTY && !options.isPlain && process.env.TERM !== 'dumb') {
		const {runApp} = await import('../ui/run.js');
		const code = await runApp(launch, keyboard);
		const game = close(code);
		print(game ? partingLines(game) : []);
		return code;
	}

	const {runPlain} = await import('../plain/run.js');
	const code = await runPlain(launch, keyboard);
	close(code);
	return code;
}
