import {at} from './arrays.js';
import type {Card, Item, Shape} from './card.js';
import {gameOf, type GameName} from './games/index.js';
import {createRandom, draw, type Random} from './random.js';

export const maxItems = 50_000;

export const languageTag = /^[a-z]{2,3}(?:-[a-z\d]{2,8}){0,2}$/i;

/** Everything that can be called, and what its cards look like. */
export type Deck = {
	readonly game: GameName;
	readonly title: string;
	readonly shape: Shape;
	readonly items: readonly string[];
	/** Called in place of the item at the same position. */
	readonly clues?: readonly string[];
	/** Every clue of each item, if any has several. A round picks its `clues` from these. */
	readonly allClues?: ReadonlyArray<readonly string[]>;
	/** An emoji for each item, or an empty text. Present only if pictures are wanted. */
	readonly pictures?: readonly string[];
	/** The items as they were before a typo was mended. A set's code goes by these. */
	readonly dealtFrom?: readonly string[];
	/** Of the calls, as a tag such as "es". */
	readonly language?: string;
	readonly hasNicknames?: boolean;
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

/** A cell's picture, and the words that stand under it. */
export function pictureOf({items, pictures}: Deck, item: Item): {picture: string; words: string} {
	const [picture, text] = [pictures?.[item] ?? '', at(items, item)];
	return {picture, words: text.startsWith(picture) ? text.slice(picture.length).trimStart() : text};
}

/** What the caller says for an item: "cow", "B-7", or its clue. */
export function callOf(deck: Deck, item: Item): string {
	return at(deck.clues ?? deck.items, item);
}

export function cluesOf({clues, allClues}: Deck, item: Item): readonly string[] {
	return allClues?.[item] ?? (clues ? [at(clues, item)] : []);
}

export function deal(deck: Deck, random: Random): Card[] {
	return gameOf(deck).deal(random, deck.shape, deck.items.length);
}

export function keepItems(deck: Deck, kept: readonly Item[]): Deck {
	const keep = <T>(all: readonly T[]): T[] => kept.map(item => at(all, item));
	const {items, clues, allClues, pictures} = deck;
	return {
		...deck, items: keep(items), clues: clues && keep(clues), ...(allClues && {allClues: keep(allClues)}), ...(pictures && {pictures: keep(pictures)}),
	};
}

export function pickClues(deck: Deck, random: Random): Deck {
	return deck.allClues ? {...deck, clues: deck.allClues.map(clues => at(clues, random(clues.length)))} : deck;
}

/** Cuts a long list down to `size` items, in the list's own order. */
export function drawPool(deck: Deck, size: number | undefined, seed: string): Deck {
	if (size === undefined || size >= deck.items.length) {
		return deck;
	}

	return keepItems(deck, draw(createRandom('pool', seed), deck.items.length, size).sort((a, b) => a - b));
}
