import {range} from '../engine/arrays.js';
import {gameNames, gameOf} from '../engine/games/index.js';
import type {Goal} from '../engine/goals/goal.js';
import {maxPlayers} from '../engine/match.js';
import {fallbackPack, packs} from '../lists/packs.js';
import {describeMatch} from '../wording/round.js';
import {count} from '../text/phrases.js';
import {
	goalsIn, isHosting, needsList, playersIn, type Draft, type QuestionId,
} from './draft.js';
import {defaultName, nameProblem} from './names.js';

export type Choice = {readonly value: string; readonly label: string; readonly hint?: string; readonly goal?: Goal};

export type Question = {
	readonly id: QuestionId;
	readonly prompt: string;
	/** What Enter takes. */
	readonly initial: string;
	/** Absent when the answer is typed. */
	readonly choices?: readonly Choice[];
	readonly problem?: (answer: string) => string | undefined;
};

function choose({answers}: Draft, id: QuestionId, prompt: string, choices: readonly Choice[]): Question {
	const initial = choices.find(({value}) => value === answers[id]) ?? choices[0];
	return {
		id, prompt, choices, initial: initial?.value ?? '',
	};
}

export function goalChoices(goals: readonly Goal[]): Choice[] {
	return goals.map(goal => ({
		value: goal.name, label: goal.title, hint: goal.summary, goal,
	}));
}

function gameQuestion(draft: Draft): Question {
	const [latest, older] = draft.saved;
	return choose(draft, 'game', 'Which game?', [
		...gameNames.map(game => ({value: game, label: gameOf({game}).title, hint: gameOf({game}).summary})),
		...(draft.options.players ? [] : [{value: 'host', label: 'Host a room', hint: 'call for printed or bought cards'}]),
		...(latest ? [{value: 'continue', label: 'Continue', hint: older ? 'one of your unfinished games' : describeMatch(latest.match)}] : []),
	]);
}

function savedQuestion(draft: Draft): Question {
	return choose(draft, 'saved', 'Continue which game?', draft.saved.map(({match}, index) => ({value: String(index + 1), label: describeMatch(match)})));
}

function setQuestion(draft: Draft): Question {
	return choose(draft, 'set', 'Which cards does the room have?', [
		...draft.sets.map(set => ({value: set.code, label: set.code, hint: `${set.deck.title}, ${count(set.count, 'card')}`})),
		...gameNames.map(game => ({value: game, label: gameOf({game}).title, hint: `${{words: 'home-made', numbers: 'bought'}[gameOf({game}).faces]} cards: calls only`})),
	]);
}

function listQuestions(draft: Draft): Question[] {
	const {options, answers, columns} = draft;
	const startsAtOnce = options.game !== undefined && (draft.isHost || (options.players !== undefined && options.goals !== undefined));
	if (!needsList(draft) || options.items !== undefined || startsAtOnce) {
		return [];
	}

	const list = choose(draft, 'list', 'Which list?', [
		{value: 'default', label: 'The default list', hint: 'road-trip sights, from the web'},
		...[...packs].map(([value, title]) => ({value, label: title, hint: value === fallbackPack ? 'bundled, needs no signal' : 'bundled'})),
		{value: 'other', label: 'A file or URL...', hint: 'text, CSV, Excel and more'},
	]);
	const source: Question = {
		id: 'source',
		prompt: 'Which file or URL? You can drag a file in.',
		initial: answers.source ?? '',
		problem: answer => answer === '' || answer === '-' ? 'Type the path of a file, or a web address.' : undefined,
	};
	return answers.list === 'other' ? [list, source, ...(columns ? [choose(draft, 'column', 'Which column holds the items?', columns)] : [])] : [list];
}

function playerQuestions(draft: Draft): Question[] {
	const players = playersIn(draft);
	const names = players.map((last, seat): Question => ({
		id: `name${seat}`,
		prompt: players.length > 1 ? `Player ${seat + 1}, what is your name?` : 'What is your name?',
		initial: defaultName(seat, players.slice(0, seat), last),
		problem: name => nameProblem(name, players.slice(0, seat)),
	}));
	const counts = range(maxPlayers, 1).map(number => ({value: String(number), label: count(number, 'player')}));
	const {options, previous} = draft;
	return [
		...(options.players && !previous ? [] : [choose(draft, 'count', 'How many players?', counts), ...names]),
		...(options.goals && !previous ? [] : [choose(draft, 'goal', 'Which goal wins?', goalChoices(goalsIn(draft)))]),
	];
}

/** Every question, as far as the answers so far can tell. */
export function questionsOf(draft: Draft): Question[] {
	const isOpen = !draft.options.game && !draft.previous;
	const first = isOpen && !draft.isHost ? [gameQuestion(draft)] : [];
	if (draft.answers.game === 'continue') {
		return [...first, ...(draft.saved.length > 1 ? [savedQuestion(draft)] : [])];
	}

	return isHosting(draft)
		? [...first, ...(isOpen ? [setQuestion(draft)] : []), ...listQuestions(draft)]
		: [...first, ...listQuestions(draft), ...playerQuestions(draft)];
}
