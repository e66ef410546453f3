import {at} from '../engine/arrays.js';
import type {Item} from '../engine/card.js';
import {callOf, type Deck} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import {isOver, type Round} from '../engine/round.js';
import {clean, fold} from '../text/clean.js';

export type Found = {
	/** Items not yet called, best first. */
	readonly matches: readonly Item[];
	/** The one item that the text can mean, if there is no doubt. */
	readonly certain: Item | undefined;
	/** Why the text does not simply name an item. */
	readonly remark: string | undefined;
};

// Folding 50,000 items is too slow to repeat on every key.
const indexes = new WeakMap<Deck, string[]>();

/** Each item's names, with a newline before and after each. */
function indexOf(deck: Deck): string[] {
	const index = indexes.get(deck) ?? deck.items.map((text, item) => fold(`\n${text}\n${deck.clues ? `${callOf(deck, item)}\n` : ''}`));
	indexes.set(deck, index);
	return index;
}

/** Items by how well they match: whole, at the start, at a word's start, anywhere. */
function rankWords(deck: Deck, query: string): Item[][] {
	const probes = [`\n${query}\n`, `\n${query}`, ` ${query}`, query];
	const ranks = probes.map((): Item[] => []);
	for (const [item, names] of indexOf(deck).entries()) {
		if (names.includes(query)) {
			at(ranks, probes.findIndex(probe => names.includes(probe))).push(item);
		}
	}

	// People see cows, and the list says cow.
	return ranks.every(({length}) => length === 0) && /..s$/.test(query) ? rankWords(deck, query.replace(/(?<=[hsx])es$|s$/, '')) : ranks;
}

/** A ball matches only whole, so that 1 can never call 12. */
function rankBalls(deck: Deck, query: string): Item[][] {
	const [, letter = '', number] = /^([a-z]?)[ -]?(\d+)$/.exec(query) ?? [];
	const item = Number(number) - 1;
	return [deck.items[item]?.toLowerCase().startsWith(letter) ? [item] : []];
}

const finders = {
	words: {rank: rankWords, advice: (_: Deck, typed: string) => `Nothing on the list matches "${typed}".`},
	numbers: {rank: rankBalls, advice: ({items}: Deck) => `Type a ball's number, from 1 to ${items.length}.`},
};

export function search(round: Round, text: string): Found {
	const {setup: {deck}, called} = round;
	if (isOver(round)) {
		return {matches: [], certain: undefined, remark: 'The round is over.'};
	}

	const typed = clean(text);
	const {rank, advice} = finders[gameOf(deck).faces];
	const ranks = rank(deck, fold(typed));
	const all = ranks.flat();
	const matches = all.filter(item => !called.has(item));
	const whole = at(ranks, 0);
	const meant = whole.length > 0 ? whole : (matches.length > 0 ? matches : all);
	const [first] = meant;
	if (first === undefined) {
		return {matches, certain: undefined, remark: advice(deck, typed)};
	}

	return meant.every(item => called.has(item))
		? {matches, certain: undefined, remark: `"${callOf(deck, first)}" has been called already.`}
		: {matches, certain: meant.length === 1 ? first : undefined, remark: undefined};
}
