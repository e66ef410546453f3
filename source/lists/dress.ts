import {hasBalls, languageTag, type Deck} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import {nicknameLanguage} from '../engine/games/nicknames.js';
import {UsageError} from '../engine/user-error.js';
import {
	fallbackPack, packHolds, packLanguage, packs,
} from './packs.js';
import {picturesOf} from './pictures.js';

/** How a deck is shown and spoken. What is undefined stays as the deck has it. */
export type Dress = {readonly hasPictures?: boolean; readonly language?: string; readonly hasNicknames?: boolean};

export function parseLanguage(typed: string): string {
	const tag = typed.replace('_', '-');
	if (!languageTag.test(tag)) {
		throw new UsageError(`A language is a tag such as es, fr or pt-BR, not "${typed}".`);
	}

	return tag;
}

/** Words that come with the program are English whatever the locale, and another voice would mangle them. */
function bundledLanguage({title, items, dealtFrom = items, clues, hasNicknames}: Deck): string | undefined {
	// Every game starts here, so the title says which one file is worth reading. The default list has its fallback's title, and other items.
	const isPack = !clues && [...packs].some(([name, packTitle]) => packTitle === title && (name === fallbackPack || packHolds(name, dealtFrom)));
	return isPack ? packLanguage : (hasNicknames ? nicknameLanguage : undefined);
}

export function dressed(deck: Deck, {hasPictures, language: chosen, hasNicknames}: Dress): Deck {
	const shown = {
		...deck,
		...(hasPictures !== undefined && !hasBalls(deck) && {pictures: hasPictures ? picturesOf(deck) : undefined}),
		...(hasNicknames !== undefined && gameOf(deck).balls?.nicknames && {hasNicknames}),
	};
	const language = chosen ?? deck.language ?? bundledLanguage(shown);
	return language === undefined ? shown : {...shown, language};
}

export function picturesNotice({pictures}: Deck): string | undefined {
	return pictures && !pictures.some(Boolean) ? '--pictures has no effect: no item has one. An emoji at the start of an item is its picture.' : undefined;
}
