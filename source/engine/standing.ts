import {isItem, type Card, type Item} from './card.js';
import type {Form, Goal} from './goals/goal.js';

/** How near a card is to a goal. */
export type Standing = {
	/** What the nearest form lacks. Undefined when every form needs an item that was missed. */
	readonly lacks: readonly Item[] | undefined;
	readonly completed: readonly Form[];
};

/** The items that a form needs on this card. Free and blank cells need none. */
export function itemsOf(card: Card, form: Form): Item[] {
	return form.cells.map(position => card[position]).filter(cell => isItem(cell));
}

export function standingOf(card: Card, goal: Goal, marked: Pick<ReadonlySet<Item>, 'has'>, missed: readonly Item[] = []): Standing {
	const open = goal.forms
		.map(form => ({form, lacks: itemsOf(card, form).filter(item => !marked.has(item))}))
		.filter(({lacks}) => !lacks.some(item => missed.includes(item)))
		.sort((a, b) => a.lacks.length - b.lacks.length);
	return {lacks: open[0]?.lacks, completed: open.filter(({lacks}) => lacks.length === 0).map(({form}) => form)};
}

export function hasWon({completed}: Standing): boolean {
	return completed.length > 0;
}
