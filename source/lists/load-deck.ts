import {itemsPerCard, type Shape} from '../engine/card.js';
import {drawPool, type Deck} from '../engine/deck.js';
import {count} from '../text/phrases.js';
import type {Library, ListRequest, LoadedList} from './library.js';
import {packs} from './packs.js';

/** A list, and what makes a deck of it. */
export type DeckRequest = Omit<ListRequest, 'needed'> & {readonly shape: Shape; readonly pool?: number};

export type LoadedDeck = Pick<LoadedList, 'columns'> & {
	readonly deck: Deck;
	/** How many items the list has, before any pool is drawn. */
	readonly total: number;
	readonly notice: string | undefined;
	/** The whole deck as version 1.0 read it, if that took some blanks for items. A set that it printed deals from this. */
	readonly withBlanks?: Deck;
};

export function poolHint(items: number): string | undefined {
	return items > 150 ? 'A list this long makes a long game: --pool 75 plays with 75 of its items.' : undefined;
}

function noticeFor(list: LoadedList, {source, pool}: DeckRequest): string | undefined {
	const {length} = list.items;
	const isOwn = source !== undefined && !packs.has(source);
	return [
		list.fallback,
		isOwn && `${count(length, 'item')}. ${list.report}`,
		pool === undefined && poolHint(length),
	].filter(Boolean).join(' ') || undefined;
}

/** A word game's whole list, before any pool is drawn from it. */
export async function loadWholeDeck(library: Library, request: DeckRequest): Promise<LoadedDeck> {
	const {shape} = request;
	const list = await library({...request, needed: itemsPerCard(shape)});
	const deck: Deck = {
		game: 'words', title: list.title, shape, items: list.items, clues: list.clues,
	};
	return {
		deck, total: list.items.length, columns: list.columns, notice: noticeFor(list, request), withBlanks: list.withBlanks && {...deck, ...list.withBlanks},
	};
}

export async function loadDeck(library: Library, request: DeckRequest, seed: string): Promise<LoadedDeck> {
	const whole = await loadWholeDeck(library, request);
	return {...whole, deck: drawPool(whole.deck, request.pool, seed)};
}
