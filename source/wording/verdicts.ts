import {at} from '../engine/arrays.js';
import type {Match} from '../engine/match.js';
import type {Round} from '../engine/round.js';
import {checkCard, type Leaders, type Verdict} from '../engine/sets/check.js';
import {figure, listed, sampled} from '../text/phrases.js';
import {completedForms, namesOf} from './round.js';

export const noSet = 'There is no set to check against. For bought cards, read their cells off the board.';

/** Checks a card by its typed number, or says why it cannot. */
export function checkTyped({set, round}: Match, typed: string): Verdict | string {
	if (!set) {
		return noSet;
	}

	const number = Number(/^#?(\d+)$/.exec(typed.trim())?.[1]);
	return number >= 1 && number <= set.count ? checkCard(set, round, number) : `This set has cards 1 to ${figure(set.count)}. Type one of those numbers.`;
}

export function verdictLine(verdict: Verdict, {setup: {deck}, calls, goal}: Round): string {
	const {number, wonOn, lacks = []} = verdict;
	if (wonOn === undefined) {
		return `Card ${number} has not won ${goal.title}. It lacks ${listed(namesOf(deck, lacks))}.`;
	}

	return `Card ${number} wins on call ${wonOn}, which was ${at(deck.items, at(calls, wonOn - 1))}, with ${completedForms(verdict)}.`;
}

export function leadersLine({won, oneAway}: Leaders, most: number): string {
	const named = (numbers: readonly number[]): string => sampled(numbers.map(String), most) || 'none';
	return `Won: ${named(won)}. One away: ${named(oneAway)}.`;
}
