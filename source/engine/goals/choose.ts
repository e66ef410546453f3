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

export function chooseGoal(cards: Cards, choice: GoalChoice = defaultGoal): Goal {
	if (typeof choice !== 'string') {
		return fitDrawings(choice, cards.shape);
	}

	const goals = goalsOf(cards);
	const goal = goals.find(({name}) => name === choice.toLowerCase());
	if (!goal) {
		const {rows, columns} = cards.shape;
		throw new UsageError(`No goal called "${choice}" fits a ${rows}x${columns} card. Choose from: ${goals.map(({name}) => name).join(', ')}.`);
	}

	return goal;
}
