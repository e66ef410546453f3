import type {Deck} from '../deck.js';
import type {Programme} from '../setup.js';
import {messageOf, UserError} from '../user-error.js';
import {chooseGoals} from './choose.js';
import type {Goal} from './goal.js';

/** A stage as a programme's file asks for it, before the card is known. `row` names it in a message. */
export type PlannedStage = {readonly goal: string; readonly prize?: string; readonly row: string};

export type Plan = ReadonlyArray<readonly PlannedStage[]>;

const holds = (larger: Goal, smaller: Goal): boolean => larger.forms.every(form => smaller.forms.some(({cells}) => cells.every(cell => form.cells.includes(cell))));

export function chooseProgramme(cards: Pick<Deck, 'game' | 'shape'>, plan: Plan): Programme {
	return plan.map(stages => stages.flatMap(({prize, row}, stage) => {
		try {
			const [goal, before] = chooseGoals(cards, stages.slice(0, stage + 1).map(({goal}) => goal)).reverse();
			if (goal && before && holds(before, goal)) {
				throw new UserError(`Whoever wins ${before.title} has won ${goal.title} already, so that must come first.`);
			}

			return goal ? {goal, prize} : [];
		} catch (error) {
			throw new UserError(`${row}: ${messageOf(error)}`);
		}
	}));
}
