import {messageOf} from '../engine/user-error.js';
import type {Printed, PrintRequest} from '../tasks/print.js';
import {taskIn} from './draft.js';
import {deckOf} from './loading.js';
import {goalsIn} from './questions/goals.js';
import {questionsOf} from './questions/index.js';
import {copiesIn} from './questions/printing.js';
import {backTo, type Wizard} from './state.js';

export type PrintOrder = Omit<PrintRequest, 'paper'>;

/** The cards that the answers so far would print. */
export function orderOf(wizard: Wizard): PrintOrder | undefined {
	const deck = taskIn(wizard) === 'print' ? deckOf(wizard) : undefined;
	const {seed, pool, goals} = wizard.options;
	return deck && {
		deck, seed, pool: deck.game === 'words' ? pool : undefined, cards: copiesIn(wizard), goal: goals?.[0] ?? goalsIn(wizard)[0]?.name,
	};
}

/** Whether all has been answered, and the file is yet to be written. */
export function isPrinting(wizard: Wizard): boolean {
	return questionsOf(wizard)[wizard.done]?.id === 'printed' && !wizard.printed;
}

export function printDone(wizard: Wizard, printed: Printed, freeName: string): Wizard {
	return {
		...wizard, printed, freeName, sets: [printed.set, ...wizard.sets.filter(({code}) => code !== printed.set.code)],
	};
}

export function printFailed(wizard: Wizard, error: unknown): Wizard {
	return backTo(wizard, ['file'], messageOf(error));
}
