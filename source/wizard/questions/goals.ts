import {isFree, isSquare} from '../../engine/card.js';
import type {Deck} from '../../engine/deck.js';
import {chooseGoals, goalsOf} from '../../engine/goals/choose.js';
import type {Goal} from '../../engine/goals/goal.js';
import {
	cardsIn, keptIn, setIn, taskIn, type Draft,
} from '../draft.js';
import {choose, type Choice, type Question} from './question.js';

type Cards = Pick<Deck, 'game' | 'shape'>;

const firstGoals = 3;
const usualStages = ['line', 'two-lines', 'full'];

export function goalChoice(goals: readonly Goal[]): Choice {
	return {
		value: goals.map(({name}) => name).join(','),
		label: goals.map(({title}) => title).join(', '),
		hint: goals.length > 1 ? 'a winner for each in turn, on one draw' : goals[0]?.summary,
		goals,
	};
}

// Every key in the wizard asks for these, several times over.
const distinctByCard = new Map<string, Goal[]>();

/** Leaves out a goal that, on this card, is won in just the same ways as an earlier one. */
export function distinctGoals(cards: Cards): Goal[] {
	const {game, shape} = cards;
	const card = `${game} ${shape.rows} ${shape.free}`;
	if (!distinctByCard.has(card)) {
		const goals = goalsOf(cards);
		const keys = goals.map(({forms}) => forms.map(({cells}) => cells.filter(cell => !isFree(shape, cell)).toSorted((a, b) => a - b).join(',')).sort().join(' '));
		distinctByCard.set(card, goals.filter((_, index) => keys.indexOf(keys[index] ?? '') === index));
	}

	return distinctByCard.get(card) ?? [];
}

/** The first choices, and those that are a step further. */
function choicesIn(draft: Draft): [Choice[], Choice[]] {
	const cards = cardsIn(draft);
	const singles = (draft.isFull ? distinctGoals(cards) : goalsOf(cards)).map(goal => goalChoice([goal]));
	const stages = draft.isFull && taskIn(draft) !== 'print' ? [{...goalChoice(chooseGoals(cards, usualStages)), label: 'Line, Two Lines, Full'}] : [];
	const split = draft.isFull ? firstGoals : singles.length;
	// A ticket is played for each prize in turn.
	const [first, further] = isSquare(cards.shape) ? [singles.slice(0, split), [...singles.slice(split), ...stages]] : [[...stages, ...singles], []];

	// The last round's goal stays at hand, even if it was drawn in a file.
	const last = keptIn(draft)?.round.setup;
	const again = last?.deck.shape.rows === cards.shape.rows && last.deck.shape.free === cards.shape.free ? goalChoice(last.goals) : undefined;
	const known = further.find(({value}) => value === again?.value);
	return again && !first.some(({value}) => value === again.value) ? [[...first, known ?? again], further.filter(choice => choice !== known)] : [first, further];
}

export function goalQuestions(draft: Draft): Question[] {
	if (draft.options.goals ?? (draft.answers.cards === 'set' && taskIn(draft) === 'print')) {
		return [];
	}

	const [first, further] = choicesIn(draft);
	const more = further.length > 0 ? [{value: 'pattern', label: 'A pattern...', hint: `${further.length} more`}] : [];
	const pattern = further.length > 0 && draft.answers.goal === 'pattern' ? [choose(draft, 'pattern', 'Which pattern?', further)] : [];
	return [choose(draft, 'goal', 'Which goal wins?', [...first, ...more]), ...pattern];
}

function answeredGoals(draft: Draft): readonly Goal[] | undefined {
	const {goal, pattern} = draft.answers;
	return taskIn(draft) === 'host' && draft.answers.set !== 'phones' ? undefined : choicesIn(draft).flat().find(({value}) => value === (goal === 'pattern' ? pattern : goal))?.goals;
}

/** Throws if a goal on the command line does not fit the game that was answered. */
export function goalsIn(draft: Draft): readonly Goal[] {
	return answeredGoals(draft) ?? chooseGoals(cardsIn(draft), draft.options.goals, setIn(draft)?.goal);
}
