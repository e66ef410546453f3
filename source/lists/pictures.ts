import type {Deck} from '../engine/deck.js';
import {graphemes} from '../text/width.js';

/** An emoji for each item, or an empty text. */
export function picturesOf({items}: Deck): string[] {
	return items.map(item => graphemes(item).slice(0, 1).find(first => /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(first)) ?? '');
}
