import type {Start} from '../controller/store.js';
import {at} from '../engine/arrays.js';
import type {Deck} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import type {Goal} from '../engine/goals/goal.js';
import {nextRound, startMatch, type Match} from '../engine/match.js';
import type {Mode} from '../engine/setup.js';
import {contestOf, type Contest} from '../engine/odds/contest.js';
import {messageOf} from '../engine/user-error.js';
import {ColumnNeeded} from '../lists/table/columns.js';
import type {SavedGame} from '../storage/saved-games.js';
import type {DeckRequest, LoadedDeck} from '../lists/load-deck.js';
import {
	fixedDeckIn, stagesIn, isHosting, needsList, playersIn, setIn, type Draft,
} from './draft.js';
import {cleanName} from './names.js';
import type {Options} from './options.js';
import {questionsOf, type Question} from './questions.js';

/** The setup as a pure state machine, which both front ends drive. */
export type Wizard = Draft & {
	/** How many questions have been answered. */
	readonly done: number;
	readonly loaded?: LoadedDeck & {readonly request: DeckRequest};
	/** Why the last answer was refused. */
	readonly error?: string;
};

export function openWizard(options: Options, known: Partial<Pick<Draft, 'isHost' | 'saved' | 'sets'>> = {}): Wizard {
	return {
		options, isHost: false, saved: [], sets: [], ...known, answers: {}, done: 0,
	};
}

export function playAgain(options: Options, previous: Match): Wizard {
	const {seats, goal} = previous.round;
	const names = Object.fromEntries(seats.map(({name}, seat) => [`name${seat}`, name]));
	return {...openWizard(options), previous, answers: {...names, count: String(seats.size), goal: goal.name}};
}

export function resume(origin: SavedGame): Start {
	return {match: origin.match, origin, notice: 'Welcome back: the game is as you left it.'};
}

/** The list that the answers ask for. Before any are given that is the default, so it is on its way from the start. */
export function requestOf(wizard: Wizard): DeckRequest | undefined {
	const {options, answers, columns} = wizard;
	const isPending = questionsOf(wizard).slice(wizard.done).some(({id}) => id === 'source' || id === 'column');
	if (!needsList(wizard) || isPending) {
		return undefined;
	}

	return answers.list === 'other'
		? {source: answers.source, column: columns && answers.column}
		: {source: options.items ?? (answers.list === 'default' ? undefined : answers.list), column: options.column};
}

function loadedList(wizard: Wizard): LoadedDeck | undefined {
	const {loaded} = wizard;
	const request = requestOf(wizard);
	return request && loaded && loaded.request.source === request.source && loaded.request.column === request.column ? loaded : undefined;
}

export function deckOf(wizard: Wizard): Deck | undefined {
	return fixedDeckIn(wizard) ?? loadedList(wizard)?.deck;
}

export function listNotice(wizard: Wizard): string | undefined {
	return loadedList(wizard)?.notice;
}

/** Undefined when there is nothing to ask until the list has come. Only the user's own file holds up later questions. */
export function questionOf(wizard: Wizard): Question | undefined {
	const isHeldUp = wizard.answers.list === 'other' && requestOf(wizard) && !deckOf(wizard);
	return isHeldUp ? undefined : questionsOf(wizard)[wizard.done];
}

/** The game that a goal would make, for its odds. */
export function contestFor(wizard: Wizard, goal: Goal): Contest | undefined {
	const deck = deckOf(wizard);
	return deck && contestOf(deck, goal, playersIn(wizard).length, true);
}

export function answer(wizard: Wizard, text: string): Wizard {
	const question = questionOf(wizard);
	if (!question) {
		return wizard;
	}

	// Runs of spaces matter in a path.
	const value = (question.id === 'source' ? text.trim() : cleanName(text)) || question.initial;
	const error = question.problem?.(value);
	const next = {
		...wizard,
		answers: {...wizard.answers, [question.id]: value},
		columns: question.id === 'source' ? undefined : wizard.columns,
		done: wizard.done + 1,
		error: undefined,
	};
	const problem = error ?? (question.id === 'game' || question.id === 'set' ? goalProblem(next) : undefined);
	return problem ? {...wizard, error: problem} : next;
}

function goalProblem(wizard: Wizard): string | undefined {
	try {
		if (needsList(wizard) || fixedDeckIn(wizard)) {
			stagesIn(wizard);
		}

		return undefined;
	} catch (error) {
		return messageOf(error);
	}
}

export function goBack(wizard: Wizard): Wizard {
	return wizard.done === 0 ? wizard : {...wizard, done: wizard.done - 1, error: undefined};
}

export function listLoaded(wizard: Wizard, request: DeckRequest, loaded: LoadedDeck): Wizard {
	return {...wizard, loaded: {...loaded, request}};
}

/** Whether a list that fails can be asked for again. One from the command line cannot. */
export function canRetry(wizard: Wizard): boolean {
	return wizard.answers.list === 'other';
}

export function listFailed(wizard: Wizard, error: unknown): Wizard {
	const source = questionsOf(wizard).findIndex(({id}) => id === 'source');
	return error instanceof ColumnNeeded
		? {...wizard, columns: error.choices, done: source + 1}
		: {
			...wizard, columns: undefined, done: source, error: messageOf(error),
		};
}

/** The match, once nothing is left to ask or to wait for. */
export function startOf(wizard: Wizard): Start | undefined {
	const {options, answers, previous} = wizard;
	if (wizard.done < questionsOf(wizard).length) {
		return undefined;
	}

	if (answers.game === 'continue') {
		return resume(at(wizard.saved, Number(answers.saved ?? 1) - 1));
	}

	const deck = deckOf(wizard);
	if (!deck) {
		return undefined;
	}

	const mode: Mode = isHosting(wizard) ? {kind: 'host', set: setIn(wizard)} : {kind: 'play', players: playersIn(wizard), computers: options.computers ?? 0};
	const chosen = {mode, goals: stagesIn(wizard)};
	const marking = options.marking ?? (options.calling === 'none' ? 'hand' : gameOf(deck).marking);
	const match = previous
		? nextRound(previous, chosen)
		: startMatch({
			...chosen, deck, marking, calling: options.calling ?? 'random', seed: options.seed,
		});
	return {match, notice: listNotice(wizard)};
}
