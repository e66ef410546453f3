import {itemsPerCard, type Shape} from '../engine/card.js';
import {drawPool, type Deck} from '../engine/deck.js';
import {count} from '../text/phrases.js';
import type {Library, LoadedList} from './library.js';
import {packs} from './packs.js';

/** An undefined source is the default list. */
export type DeckRequest = {readonly source: string | undefined; readonly column: string | undefined};

/** What makes a deck of a list. */
export type DeckOptions = {readonly shape: Shape; readonly clues?: string; readonly pool?: number; readonly seed: string};

export type LoadedDeck = {readonly deck: Deck; readonly notice: string | undefined};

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
export async function loadWholeDeck(library: Library, {shape, clues, pool}: DeckOptions, {source, column}: DeckRequest): Promise<LoadedDeck> {
	const list = await library({
		source, column, clues, needed: itemsPerCard(shape),
	});
	const deck: Deck = {
		game: 'words', title: list.title, shape, items: list.items, clues: list.clues,
	};
	return {deck, notice: noticeFor(list, source, pool)};
}

export async function loadDeck(library: Library, options: DeckOptions, request: DeckRequest): Promise<LoadedDeck> {
	const {deck, notice} = await loadWholeDeck(library, options, request);
	return {deck: drawPool(deck, options.pool, options.seed), notice};
}
