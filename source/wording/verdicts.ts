import {at} from '../engine/arrays.js';
import type {Round} from '../engine/round.js';
import type {Leaders, Verdict} from '../engine/sets/check.js';
import {listed, sampled} from '../text/phrases.js';
import {completedForms, namesOf} from './round.js';

export const noSet = 'There is no set to check against. For bought cards, read their cells off the board.';

/** A card's number as a host types it. NaN if it is none. */
export function cardNumberIn(typed: string): number {
	return Number(/^#?(\d+)$/.exec(typed.trim())?.[1]);
}

export function verdictLine(verdict: Verdict, {setup: {deck}, calls, goal}: Round): string {
	const {number, wonOn, lacks = []} = verdict;
	if (wonOn === undefined) {
		return `Card ${number} has not won ${goal.title}. It lacks ${listed(namesOf(deck, lacks))}.`;
	}

	return `Card ${number} wins on call ${wonOn}, which was ${at(deck.items, calls.get(wonOn - 1, -1))}, with ${completedForms(verdict)}.`;
}

export function leadersLine({won, oneAway}: Leaders, most: number): string {
	const named = (numbers: readonly number[]): string => sampled(numbers.map(String), most) || 'none';
	return `Won: ${named(won)}. One away: ${named(oneAway)}.`;
}
