import {itemsPerCard, type Shape} from '../engine/card.js';
import {drawPool, type Deck} from '../engine/deck.js';
import {count} from '../text/phrases.js';
import type {Library, LoadedList} from './library.js';
import {packs} from './packs.js';

/** An undefined source is the default list. */
export type DeckRequest = {readonly source: string | undefined; readonly column: string | undefined};

/** What makes a deck of a list. */
export type DeckOptions = {
	readonly shape: Shape;
	readonly clues?: string;
	readonly pool?: number;
	readonly seed: string;
	/** For finding a printed set, whose list may fill a card only with its blanks. `deck` may then be too short to deal from. */
	readonly countsBlanks?: boolean;
};

export type LoadedDeck = {
	readonly deck: Deck;
	readonly notice: string | undefined;
	/** The whole deck as version 1.0 read it, if that took some blanks for items. A set that it printed deals from this. */
	readonly withBlanks?: Deck;
};

export function poolHint(items: number): string | undefined {
	return items > 150 ? 'A list this long makes a long game: --pool 75 plays with 75 of its items.' : undefined;
}

function noticeFor(list: LoadedList, source: string | undefined, pool: number | undefined): string | undefined {
	const {length} = list.items;
	const isOwn = source !== undefined && !packs.has(source);
	return [
		list.fallback,
		isOwn && `${count(length, 'item')}. ${list.report}`,
		pool === undefined && poolHint(length),
	].filter(Boolean).join(' ') || undefined;
}

/** A word game's whole list, before any pool is drawn from it. */
export async function loadWholeDeck(library: Library, {shape, clues, pool, countsBlanks}: DeckOptions, {source, column}: DeckRequest): Promise<LoadedDeck> {
	const list = await library({
		source, column, clues, countsBlanks, needed: itemsPerCard(shape),
	});
	const deck: Deck = {
		game: 'words', title: list.title, shape, items: list.items, clues: list.clues,
	};
	return {deck, notice: noticeFor(list, source, pool), ...(list.withBlanks && {withBlanks: {...deck, ...list.withBlanks}})};
}

export async function loadDeck(library: Library, options: DeckOptions, request: DeckRequest): Promise<LoadedDeck> {
	const whole = await loadWholeDeck(library, options, request);
	return {...whole, deck: drawPool(whole.deck, options.pool, options.seed)};
}
