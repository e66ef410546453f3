import {hasBalls, type Deck} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import {picturesOf} from './pictures.js';

/** How a deck is shown and spoken. What is undefined stays as the deck has it. */
export type Dress = {readonly hasPictures?: boolean; readonly language?: string; readonly hasNicknames?: boolean};

export function dressed(deck: Deck, {hasPictures, language, hasNicknames}: Dress): Deck {
	return {
		...deck,
		...(hasPictures !== undefined && !hasBalls(deck) && {pictures: hasPictures ? picturesOf(deck) : undefined}),
		...(language !== undefined && {language}),
		...(hasNicknames !== undefined && gameOf(deck).balls?.nicknames && {hasNicknames}),
	};
}
