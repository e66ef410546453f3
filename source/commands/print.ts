import path from 'node:path';
import process from 'node:process';
import {pipeline} from 'node:stream/promises';
import {isSquare, type Card} from '../engine/card.js';
import {chooseGoal} from '../engine/goals/choose.js';
import {cardsOf, createSet, type CardSet} from '../engine/sets/card-set.js';
import {maxCards} from '../engine/sets/set-code.js';
import {UsageError} from '../engine/user-error.js';
import {maxItemLength} from '../lists/limits.js';
import {perPageChoices, type Job, type Writer} from '../print/job.js';
import {localPaper, paperNames} from '../print/paper.js';
import {homeFolder} from '../storage/home.js';
import {refuseExisting, writeNewFile} from '../storage/new-file.js';
import {rememberSet} from '../storage/sets.js';
import {onStopSignal} from '../terminal/signals.js';
import {clean} from '../text/clean.js';
import {reasonOf} from '../storage/system-errors.js';
import {count, figure} from '../text/phrases.js';
import type {Flags} from './flags.js';
import {wholeDeck} from './lists.js';
import {oneOf, readOptions, wholeNumber} from './options.js';
import {notify, print} from './output.js';
import {nextSteps, warnings} from './print-notes.js';

const writers = {
	pdf: async () => import('../print/pdf.js'),
	html: async () => import('../print/html.js'),
	json: async () => import('../print/json.js'),
} satisfies Record<string, () => Promise<{default: Writer}>>;

type Format = keyof typeof writers;

const defaultCards = 30;
const progressStep = 500;

function formatOf(file: string | undefined, isJson: boolean): Format {
	const extension = file === undefined ? 'json' : path.extname(file).slice(1).toLowerCase().replace(/^htm$/, 'html');
	if (extension !== 'json' && (isJson || (extension !== 'pdf' && extension !== 'html'))) {
		throw new UsageError(`--out must end in ${isJson ? '.json to go with --json' : '.pdf, .html or .json'}, and "${file}" does not.`);
	}

	return extension;
}

function titleOf(typed: string | undefined): string | undefined {
	if (typed !== undefined && typed.length > maxItemLength) {
		throw new UsageError(`--title may have up to ${maxItemLength} characters.`);
	}

	return typed && clean(typed);
}

function * withProgress(set: CardSet): Generator<Card> {
	let done = 0;
	for (const card of cardsOf(set)) {
		yield card;
		if (++done % progressStep === 0 || (done === set.count && done > progressStep)) {
			process.stderr.write(`${figure(done)} of ${count(set.count, 'card')}${process.stderr.isTTY && done < set.count ? '\r' : '\n'}`);
		}
	}
}

/** Whether the set could be stored. The cards are good either way. */
function remember(set: CardSet): boolean {
	try {
		rememberSet(homeFolder(), set);
		return true;
	} catch (error) {
		notify(`The set could not be remembered on this machine: ${reasonOf(error)}.`);
		return false;
	}
}

export default async function printCards(flags: Flags): Promise<number> {
	const options = await readOptions(flags);
	const cards = wholeNumber('--cards', flags.cards, 1, maxCards) ?? defaultCards;
	const perPage = oneOf('--per-page', flags.perPage, perPageChoices);
	const paper = oneOf('--paper', flags.paper, paperNames) ?? localPaper();
	const title = titleOf(flags.title);
	const file = flags.out ?? (flags.json ? undefined : 'cards.pdf');
	const format = formatOf(file, flags.json ?? false);
	if (file !== undefined && !flags.force) {
		refuseExisting(file);
	}

	const deck = await wholeDeck(options);
	const goal = options.goal === undefined ? undefined : chooseGoal(deck, options.goal);
	const set = {...createSet({...deck, title: title === undefined || title === '' ? deck.title : title}, {count: cards, seed: options.seed, pool: options.pool}), goal};
	const job: Job = {
		set,
		paper,
		title: title ?? deck.title,
		perPage: perPage ?? (isSquare(deck.shape) ? 4 : 6),
	};
	const {default: write} = await writers[format]();
	const chunks = write(job, withProgress(set));
	// An exit, unlike a signal's own way of ending the program, removes the half-written file.
	onStopSignal(process.exit);
	if (file !== undefined) {
		await writeNewFile(file, chunks, flags.force ?? false);
	}

	// A file that failed needs no set, whereas a reader of standard output may stop at the code.
	const steps = nextSteps(job, options, flags, remember(set));
	if (file === undefined) {
		await pipeline(chunks, process.stdout, {end: false});
	}

	for (const notice of [...await warnings(job, format !== 'json'), ...(file === undefined ? steps : [])]) {
		notify(notice);
	}

	print(file === undefined ? [] : [`Wrote ${count(cards, 'card')} to ${clean(file)}. Their set code is ${set.code}.`, ...steps]);
	return 0;
}
