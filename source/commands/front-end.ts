import process from 'node:process';
import {isFinished, type Match} from '../engine/match.js';
import {isUrl} from '../lists/source.js';
import type {Effects} from '../wizard/effects.js';
import {loadDeck} from '../lists/load-deck.js';
import type {Options} from '../wizard/options.js';
import {
	listLoaded, questionOf, requestOf, startOf, type Start, type Wizard,
} from '../wizard/wizard.js';
import {homeFolder} from '../storage/home.js';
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

function partingLines(match: Match, isSaved: boolean): string[] {
	if (isFinished(match)) {
		return resultLines(match);
	}

	const wins = match.earlier.length > 0 ? [tallyLine(match)] : [];
	return [`Stopped: ${describeMatch(match)}.`, ...wins, isSaved ? 'Go on with: bingo resume' : 'The game could not be saved.'];
}

/** Wires up the effects, and plays full screen or line by line. `notices` are shown at the start. */
export async function runFrontEnd(options: Options, from: Wizard | Start, notices: readonly string[] = []): Promise<number> {
	const library = openLibrary(options);
	const saver = createSaver(homeFolder());
	const last: {match?: Match; warning?: string} = {};
	const effects: Effects = {
		...createOddsThread(),
		loadDeck: async request => loadDeck(library, options, request),
		speak: createSpeaker(ringBell),
		save(match, origin) {
			last.match = match;
			last.warning = saver.save(match, origin);
			return last.warning;
		},
	};

	// Under the full screen too, where they are still there to read afterwards.
	for (const notice of notices) {
		notify(notice);
	}

	const opening = 'match' in from ? from : await withLocalList(from, effects);
	const keyboard = openKeyboard(options.items === '-');
	let code = 0;
	if (keyboard?.isTTY && process.stdout.isTTY && !options.isPlain && process.env.TERM !== 'dumb') {
		const {runApp} = await import('../ui/run.js');
		code = await runApp({
			opening, options, effects, notice: notices.join(' ') || undefined,
		}, keyboard);
		print(last.match ? partingLines(last.match, last.warning === undefined) : []);
	} else {
		const {runPlain} = await import('../plain/run.js');
		code = await runPlain({opening, options, effects}, keyboard);
	}

	// A finished game is let go only on purpose. After a kill, its last screen can still be resumed and undone.
	if ((code === 0 || code === exitCodes.SIGINT) && last.match && isFinished(last.match)) {
		saver.discard();
	}

	return code;
}
