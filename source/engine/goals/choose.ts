import type {Deck} from '../deck.js';
import {gameOf} from '../games/index.js';
import {UsageError} from '../user-error.js';
import {fitDrawings, type DrawnGoal} from './drawing.js';
import type {Goal} from './goal.js';

/** A goal as a user asks for it, before the card is known. */
export type GoalChoice = string | DrawnGoal;

const defaultGoal = 'line';

type Cards = Pick<Deck, 'game' | 'shape'>;

export function goalsOf(cards: Cards): Goal[] {
	return gameOf(cards).goals(cards.shape);
}

/** By its name, or by its title on screen: "full" or "Full House". */
export function findGoal(cards: Cards, typed: string): Goal | undefined {
	const spelt = (text: string): string => text.toLowerCase().replaceAll(' ', '-').replace(/^(?:one|1)-line$/, 'line').replace(/^2-lines$/, 'two-lines');
	return goalsOf(cards).find(({name, title}) => [name, spelt(title)].includes(spelt(typed)));
}

/** With no choice, it is the goal that is printed on the cards, or else a line. */
export function chooseGoal(cards: Cards, choice?: GoalChoice, printed?: Goal): Goal {
	if (choice === undefined) {
		return printed ?? chooseGoal(cards, defaultGoal);
	}

	if (typeof choice !== 'string') {
		return fitDrawings(choice, cards.shape);
	}

	const goal = findGoal(cards, choice);
	if (!goal) {
		const {rows, columns} = cards.shape;
		throw new UsageError(`No goal called "${choice}" fits a ${rows}x${columns} card. Choose from: ${goalsOf(cards).map(({name}) => name).join(', ')}.`);
	}

	return goal;
}

/** The goal of each stage. */
export function chooseGoals(cards: Cards, choices: readonly GoalChoice[] | undefined, printed?: Goal): Goal[] {
	const goals = choices?.map(choice => chooseGoal(cards, choice)) ?? [chooseGoal(cards, undefined, printed)];
	const repeated = goals.find((goal, stage) => goals.findIndex(({name}) => name === goal.name) < stage);
	if (repeated) {
		throw new UsageError(`A round names "${repeated.name}" twice. Each stage needs a goal of its own.`);
	}

	return goals;
}
