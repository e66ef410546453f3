import type {Deck} from '../deck.js';
import type {Programme} from '../setup.js';
import {messageOf, UserError} from '../user-error.js';
import {chooseGoals} from './choose.js';

/** A stage as a programme's file asks for it, before the card is known. `row` names it in a message. */
export type PlannedStage = {readonly goal: string; readonly prize?: string; readonly row: string};

export type Plan = ReadonlyArray<readonly PlannedStage[]>;

export function chooseProgramme(cards: Pick<Deck, 'game' | 'shape'>, plan: Plan): Programme {
	return plan.map(stages => stages.flatMap(({prize, row}, stage) => {
		try {
			return chooseGoals(cards, stages.slice(0, stage + 1).map(({goal}) => goal)).slice(-1).map(goal => ({goal, prize}));
		} catch (error) {
			throw new UserError(`${row}: ${messageOf(error)}`);
		}
	}));
}
