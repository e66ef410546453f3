import type {Deck} from '../engine/deck.js';
import {graphemes} from '../text/width.js';
import {packHolds, packPictures, packs} from './packs.js';

// Unicode counts these signs as emoji, but at the start of an item they are text.
const emojiStart = /^(?![\d#*©®™])\p{Emoji}/u;

const leadingEmoji = (text: string): string | undefined => emojiStart.test(text) ? graphemes(text)[0] : undefined;

/** The text itself, if it is nothing more. */
export const withoutEmoji = (text: string): string => text.slice(leadingEmoji(text)?.length).trimStart() || text;

/** An emoji for each item, or an empty text. A pack lends its own only to its own items, since another list's "crane" may be a bird. */
export function picturesOf({items, dealtFrom = items}: Deck): string[] {
	const pack = [...packs.keys()].find(name => packHolds(name, dealtFrom));
	const known = pack === undefined ? undefined : packPictures(pack);
	return items.map((text, item) => leadingEmoji(text) ?? known?.get(dealtFrom[item] ?? text) ?? '');
}
