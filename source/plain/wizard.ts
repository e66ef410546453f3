/* eslint-disable no-await-in-loop -- a conversation goes one line at a time */
import type {Start} from '../controller/store.js';
import type {Effects} from '../wizard/effects.js';
import type {DeckRequest} from '../lists/load-deck.js';
import type {Choice, Question} from '../wizard/questions/index.js';
import {answer, work} from '../wizard/answering.js';
import {
	canRetry, contestFor, deckOf, listFailed, listLoaded, questionOf, requestOf, startOf, type Wizard,
} from '../wizard/wizard.js';
import {fold} from '../text/clean.js';
import {aboutCalls} from '../wording/round.js';
import type {Console} from './console.js';
import {askAloud, askInPrint} from './menus.js';

/** A choice is picked by its name, its number, or the start of its label. */
function pick(choices: readonly Choice[], typed: string): Choice | undefined {
	const text = fold(typed);
	const byNumber = /^\d+$/.test(text) ? choices[Number(text) - 1] : undefined;
	return byNumber ?? choices.find(({value}) => fold(value) === text) ?? choices.find(({label}) => fold(label).startsWith(text));
}

async function notesOn(wizard: Wizard, {hint, goals}: Choice, effects: Effects): Promise<string[]> {
	const goal = goals?.at(-1);
	const contest = goal && contestFor(wizard, goal);
	return [hint, contest && aboutCalls(await effects.meanCalls(contest))].flatMap(note => note ? [note] : []);
}

async function ask(wizard: Wizard, question: Question, io: Console, effects: Effects): Promise<Wizard> {
	const {choices, initial} = question;
	const put = wizard.options.isScreenReader ? askAloud : askInPrint;
	const typed = await put(question, io, async choice => notesOn(wizard, choice, effects));
	if (!choices) {
		return answer(wizard, typed);
	}

	const value = typed === '' ? initial : pick(choices, typed)?.value;
	return value === undefined ? {...wizard, error: `Type a number from 1 to ${choices.length}.`} : answer(wizard, value);
}

async function load(wizard: Wizard, request: DeckRequest, effects: Effects): Promise<Wizard> {
	try {
		return listLoaded(wizard, request, await effects.loadDeck(request));
	} catch (error) {
		if (!canRetry(wizard)) {
			throw error;
		}

		return listFailed(wizard, error);
	}
}

export async function runWizard(opened: Wizard, io: Console, effects: Effects): Promise<Start> {
	let wizard = opened;
	// The default list is on its way while the questions are asked. It cannot fail, and is fetched only once.
	const early = requestOf(wizard);
	if (early && early.source === undefined) {
		void effects.loadDeck(early);
	}

	let start = startOf(wizard);
	while (!start) {
		const question = questionOf(wizard);
		const request = deckOf(wizard) ? undefined : requestOf(wizard);
		// A printed line cannot be filled in later, so the goals wait for the list that their odds depend on.
		if (wizard.pending !== undefined) {
			const change = await work(wizard, effects);
			wizard = change(wizard);
		} else if (request && (!question || question.id === 'goal')) {
			wizard = await load(wizard, request, effects);
		} else if (question) {
			wizard = await ask(wizard, question, io, effects);
		}

		io.notify(wizard.error);
		start = startOf(wizard);
	}

	return start;
}
