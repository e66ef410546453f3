import type {Start} from '../controller/store.js';
import {at} from '../engine/arrays.js';
import {wordShapes} from '../engine/card.js';
import type {Goal} from '../engine/goals/goal.js';
import {nextRound, startMatch, type Match} from '../engine/match.js';
import {contestOf, type Contest} from '../engine/odds/contest.js';
import type {Mode} from '../engine/setup.js';
import {messageOf} from '../engine/user-error.js';
import {dressed, picturesNotice} from '../lists/dress.js';
import {readingOf} from '../lists/reading.js';
import {
	needsList, pagesIn, playersIn, setsIn, taskIn, type Draft, type QuestionId, type Surroundings,
} from './draft.js';
import type {Effects} from './effects.js';
import {choiceProblem, hostingIn, unfinishedIn} from './hosting.js';
import {
	backToList, deckOf, isOwnList, loadedList, previewOf, requestOf,
} from './loading.js';
import {cleanName} from './names.js';
import type {Options} from './options.js';
import {isPrinting} from './printing.js';
import {asideQuestion} from './questions/asides.js';
import {goalChoice, goalsIn} from './questions/goals.js';
import {questionsOf, type Question} from './questions/index.js';
import {fitQuestion, listIn} from './questions/lists.js';
import {copiesIn} from './questions/printing.js';
import {resume} from './resuming.js';
import {rulesIn} from './rules.js';
import {backTo, type Wizard} from './state.js';

export {
	canRetry, deckOf, listFailed, listLoaded, requestOf,
} from './loading.js';
export type {Wizard} from './state.js';

export function openWizard(options: Options, known: Partial<Surroundings> = {}): Wizard {
	return {
		options, isHost: false, isFull: false, saved: [], sets: () => [], ownLists: [], freeName: 'cards.pdf', ...known, answers: {}, lines: [], done: 0,
	};
}

/** The last round's answers are the defaults, and take the place of the command line. */
export function playAgain(options: Options, previous: Match, known: Partial<Surroundings> = {}): Wizard {
	const {seats, setup: {deck, goals}} = previous.round;
	const people = [...seats].filter(({isComputer}) => !isComputer);
	const isRace = known.isFull && people.length === 1 && seats.size > 1;
	const answers = {
		...Object.fromEntries(people.map(({name}, seat) => [`name${seat}`, name])), count: isRace ? 'race' : String(people.length), goal: goalChoice(goals).value,
	};
	const {seed, auto, isSpeaking, isOffline, isPlain, isScreenReader, theme, isAscii, hasMouse, language} = options;
	const kept = {
		seed, auto, isSpeaking, isOffline, isPlain, isScreenReader, theme, isAscii, hasMouse, language,
	};
	const look = {shape: deck.game === 'words' ? deck.shape : options.shape, hasPictures: deck.pictures && true, hasNicknames: deck.hasNicknames};
	return {...openWizard({...kept, ...look}, known), previous, answers};
}

/** Undefined when there is nothing to ask until some work is done. Of lists, only the user's own holds up later questions. */
export function questionOf(wizard: Wizard): Question | undefined {
	if (wizard.aside) {
		return asideQuestion(wizard, wizard.aside);
	}

	if (wizard.shortOf !== undefined) {
		return fitQuestion(wizard, wizard.shortOf);
	}

	const isHeldUp = isOwnList(wizard) && requestOf(wizard) && !deckOf(wizard) && !previewOf(wizard);
	return Boolean(isHeldUp) || isPrinting(wizard) ? undefined : questionsOf(wizard)[wizard.done];
}

/** The game that a goal would make, for its odds. */
export function contestFor(wizard: Wizard, goal: Goal): Contest | undefined {
	const deck = deckOf(wizard);
	if (deck && taskIn(wizard) === 'print') {
		return {...contestOf(deck, goal, copiesIn(wizard)), items: Math.min(deck.items.length, (needsList(wizard) ? wizard.options.pool : undefined) ?? Infinity)};
	}

	// How many will be in a room is not known yet.
	const {calling, computers} = rulesIn(wizard);
	return deck && calling !== 'none' && taskIn(wizard) !== 'host' ? contestOf(deck, goal, playersIn(wizard).length + computers, true) : undefined;
}

function withAnswer(wizard: Wizard, id: QuestionId, value: string): Wizard {
	const {options, answers, done} = wizard;
	if (wizard.aside) {
		return {...wizard, aside: undefined, answers: {...answers, [id]: value}};
	}

	if (id === 'correction') {
		return backTo({...wizard, answers: {...answers, change: 'print', correction: value}}, ['change']);
	}

	if (id === 'fit') {
		return {...wizard, options: {...options, shape: at(wordShapes, Number(value))}, shortOf: undefined};
	}

	if (id === 'printed') {
		const start = {
			// Another class needs other cards.
			...wizard, options: value === 'host' ? options : {...options, seed: `${options.seed} again`}, printed: undefined, done: 0, answers: {game: 'host', set: wizard.printed?.set.code},
		};
		return value === 'host' ? {...start, done: questionsOf(start).length} : start;
	}

	// A reading belongs to the list that it was chosen for.
	const isNewList = ['game', 'list', 'source', 'typed'].includes(id);
	return {
		...wizard,
		...(isNewList && {columns: undefined, options: {...options, ...readingOf({})}}),
		// The file may have been edited since.
		...(id === 'source' && {loaded: undefined}),
		answers: {
			...answers, ...(id === 'again' && {game: undefined}), ...(id === 'set' && {copies: undefined, correction: undefined}), [id]: value,
		},
		// A code that is yet to be typed stands for no set.
		...(id === 'set' && value === 'code' && {latestSet: undefined}),
		done: done + 1,
	};
}

const cardQuestions = new Set<QuestionId>(['game', 'set', 'code', 'setList', 'cards', 'fit', 'programme']);

// Runs of spaces matter in a path.
const pathQuestions = new Set<QuestionId>(['source', 'file', 'list', 'setList', 'programme']);

function take(asked: Wizard, id: QuestionId, value: string, found: Partial<Draft> = {}): Wizard {
	const wizard = {...asked, pending: undefined, error: undefined};
	const next = withAnswer({...wizard, ...found}, id, value);
	const problem = cardQuestions.has(id) ? choiceProblem(next) : undefined;
	return problem ? {...wizard, error: problem} : next;
}

export function answer(wizard: Wizard, text: string): Wizard {
	const question = questionOf(wizard);
	if (!question || wizard.pending !== undefined) {
		return wizard;
	}

	const value = (pathQuestions.has(question.id) ? text.trim() : cleanName(text)) || question.initial;
	const error = question.problem?.(value);
	return (error ?? question.work) ? {...wizard, error, pending: error ? undefined : value} : take(wizard, question.id, value);
}

/** Does the work of a pending answer. Resolves to the change that follows, which is none once the answer has been withdrawn. */
export async function work(asked: Wizard, effects: Effects): Promise<(wizard: Wizard) => Wizard> {
	const [{pending = ''}, question] = [asked, questionOf(asked)];
	const [result] = await Promise.allSettled([(async () => question?.work?.(pending, effects))()]);
	return wizard => {
		if (!question || wizard.pending !== pending) {
			return wizard;
		}

		return result.status === 'fulfilled' ? take(wizard, question.id, pending, result.value) : {...wizard, pending: undefined, error: messageOf(result.reason)};
	};
}

export function goBack(wizard: Wizard): Wizard {
	if (wizard.aside ?? wizard.pending !== undefined) {
		return {
			...wizard, aside: undefined, pending: undefined, error: undefined,
		};
	}

	if (wizard.shortOf !== undefined) {
		const unasked = {...wizard, shortOf: undefined};
		return listIn(wizard) === 'other' ? backTo(unasked, ['reading']) : (isOwnList(wizard) ? backToList(wizard) : wizard);
	}

	return wizard.done === 0 || isPrinting(wizard)
		? wizard
		: {
			...wizard, done: wizard.done - 1, error: undefined, printed: undefined,
		};
}

/** The match, once nothing is left to ask or to wait for. */
export function startOf(wizard: Wizard): Start | undefined {
	const {options: {seed, isSpeaking}, answers, previous, isFull} = wizard;
	if (wizard.done < questionsOf(wizard).length) {
		return undefined;
	}

	if (taskIn(wizard) === 'continue') {
		return resume(at(wizard.saved, Number(answers.saved ?? 1) - 1), () => setsIn(wizard));
	}

	const saved = unfinishedIn(wizard);
	const unfinished = saved && (answers.unfinished === 'resume' || !isFull) ? resume(saved, () => setsIn(wizard), wizard.options) : undefined;
	if (unfinished && isFull) {
		return unfinished;
	}

	const deck = deckOf(wizard);
	if (!deck) {
		return undefined;
	}

	const {computers, auto, ...rules} = rulesIn(wizard);
	const mode: Mode = taskIn(wizard) === 'host' ? hostingIn(wizard) : {kind: 'play', players: playersIn(wizard), computers};
	const pages = pagesIn(wizard);
	const planned = mode.kind === 'host' ? mode.programme?.[0]?.map(({goal}) => goal) : undefined;
	const chosen = {
		...rules, deck: dressed(deck, wizard.options), mode, goals: planned ?? goalsIn(wizard),
	};
	return {
		match: previous ? nextRound(previous, chosen) : {...startMatch({...chosen, seed}), ...(pages && {room: {hasPhones: pages === 'phones'}})},
		notice: [wizard.setNotice, loadedList(wizard)?.notice, picturesNotice(chosen.deck)].filter(Boolean).join(' ') || undefined,
		settings: isFull ? {auto, isSpeaking} : undefined,
		unfinished,
	};
}
