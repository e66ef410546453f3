import {at} from '../../engine/arrays.js';
import type {Card} from '../../engine/card.js';
import type {Deck} from '../../engine/deck.js';
import {gameOf} from '../../engine/games/index.js';
import type {Size} from '../../terminal/use-window-size.js';
import type {Theme} from '../theme.js';
import type {Grid} from './grid.js';
import {numberCard} from './numbers.js';
import {fitWordCards} from './word-grid.js';

/** For one card of any game that has a room to itself, title included. */
export function gridFor(deck: Deck, card: Card, room: Size, theme: Theme): Grid {
	return {
		numbers: () => numberCard(deck, room, theme),
		words: () => at(fitWordCards(deck, [card], {...room, height: room.height - 1}, theme).grids, 0),
	}[gameOf(deck).faces]();
}
