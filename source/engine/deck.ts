import {at} from './arrays.js';
import type {Card, Item, Shape} from './card.js';
import {gameOf, type GameName} from './games/index.js';
import {createRandom, draw, type Random} from './random.js';

export const maxItems = 50_000;

/** Everything that can be called, and what its cards look like. */
export type Deck = {
	readonly game: GameName;
	readonly title: string;
	readonly shape: Shape;
	readonly items: readonly string[];
	/** Called in place of the item at the same position. */
	readonly clues?: readonly string[];
};

/** A number game's deck. A word game has none until it gets a list. */
export function ballDeck(game: GameName): Deck | undefined {
	const {balls, title} = gameOf({game});
	return balls && {
		game, title, shape: balls.shape, items: balls.names,
	};
}

export function hasBalls(deck: {readonly game: GameName}): boolean {
	return gameOf(deck).balls !== undefined;
}

/** What a card shows for an item: "cow", or 7. */
export function faceOf(deck: Deck, item: Item): string | number {
	return hasBalls(deck) ? item + 1 : at(deck.items, item);
}

/** What the caller says for an item: "cow", "B-7", or its clue. */
export function callOf(deck: Deck, item: Item): string {
	return at(deck.clues ?? deck.items, item);
}

export function deal(deck: Deck, random: Random): Card[] {
	return gameOf(deck).deal(random, deck.shape, deck.items.length);
}

export function keepItems(deck: Deck, kept: readonly Item[]): Deck {
	const {items, clues} = deck;
	return {...deck, items: kept.map(item => at(items, item)), clues: clues && kept.map(item => at(clues, item))};
}

/** Cuts a long list down to `size` items, in the list's own order. */
export function drawPool(deck: Deck, size: number | undefined, seed: string): Deck {
	if (size === undefined || size >= deck.items.length) {
		return deck;
	}

	return keepItems(deck, draw(createRandom('pool', seed), deck.items.length, size).sort((a, b) => a - b));
}
