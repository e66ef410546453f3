import {fold} from '../../text/clean.js';
import {itemWords, otherWords} from './heading-words.js';

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.replaceAll(' ', '|')})s?$`);

const bare = anyOf('word item phrase term buzzword');
// Headings that say "the items are here", the surest first.
const itemHeadings = [
	anyOf('word item phrase term buzzword answer entry entries square vocabulary vocab wort worter begriffe? mot palabra parola woord'),
	anyOf('name text goal prompt label thing title value list'),
];
const clueHeadings = anyOf('description definition meaning translation clue question hint category');
// These are everyday words too, so one of them alone does not make a header.
const otherHeadings = anyOf('id no nr number # categories type group topic tag point score weight difficulty level count note comment '
	+ 'example date url link image author source unit week');

// What teachers' lists are lists of. They head a column only with a capital letter.
const subjects = anyOf('Animal Country Countries Capital State City Cities Element Symbol Verb Noun Adjective Plural Singular Opposite Synonym');

const languageCodes = 'ar bg ca cs cy da de el en es et fi fr ga he hi hr hu id is it ja ko la lt lv nl no pl pt ro ru sk sl sr sv sw th tr uk vi zh'.split(' ');

function languagesIn(localesOf: (code: string) => readonly string[]): Map<string, string> {
	const namers = new Map(languageCodes.map(locale => [locale, new Intl.DisplayNames(locale, {type: 'language'})]));
	return new Map(languageCodes.flatMap(code => localesOf(code).map(locale => [fold(namers.get(locale)?.of(code) ?? code), code] as const)));
}

let ownNames: Map<string, string> | undefined;
let allNames: Map<string, string> | undefined;
let foreign: {items: Set<string>; others: Set<string>} | undefined;

const wordsOf = (heading: string): string[] => fold(heading.slice(0, 60)).replace(/\(.*\)|[:*]$/, '').split(/[\s_.-]+/).filter(Boolean);

/** The word that says what a heading is: "Spelling words" are words. A longer phrase is no heading. */
function nounOf(heading: string): string {
	const words = wordsOf(heading.replace(/(?<=^(?:week|unit|list|level|group)) ?\d+$/i, ''));
	return words.length > 3 ? '' : words.at(-1) ?? '';
}

export function isBareHeading(text: string): boolean {
	return bare.test(text.toLowerCase());
}

/** 0 for a heading that surely names the items, more for a vaguer one, and -1 for any other. */
export function itemRank(heading: string): number {
	return itemHeadings.findIndex(pattern => pattern.test(nounOf(heading)));
}

export function isItemHeading(heading: string): boolean {
	return itemRank(heading) >= 0;
}

export function isKnownHeading(heading: string): boolean {
	return isItemHeading(heading) || subjects.test(heading) || [clueHeadings, otherHeadings].some(pattern => pattern.test(nounOf(heading)));
}

/** Whether a heading names a language: by its code, in English, or in the language itself. */
export function isLanguage(heading: string): boolean {
	ownNames ??= languagesIn(code => ['en', code]);
	const [first = '', ...rest] = wordsOf(heading);
	// "French words" and "en-GB" are headings, and "French fries" is not.
	return (languageCodes.includes(first) || ownNames.has(first)) && rest.every(word => isKnownHeading(word) || (first.length === 2 && /^[a-z]{2}[_-][A-Za-z]{2}$/.test(heading)));
}

/** The code of the language that a heading names, in whichever language: "Inglés" is `en`. */
export function languageNamed(heading: string): string | undefined {
	allNames ??= languagesIn(() => languageCodes);
	const words = wordsOf(heading);
	const [first = ''] = words;
	return isLanguage(heading) ? allNames.get(first) ?? first : allNames.get(words.join(' '));
}

/** What a heading in another language than English is over: the items, or something else. */
export function foreignHeading(heading: string): 'items' | 'others' | undefined {
	const setOf = (words: string): Set<string> => new Set(fold(words).trim().split(/\s+/));
	foreign ??= {items: setOf(itemWords), others: setOf(otherWords)};
	const word = wordsOf(heading).join(' ');
	return (['items', 'others'] as const).find(kind => foreign?.[kind].has(word));
}

/** Whether a heading is a known word by itself, as "Word" is and "Stop word" is not. */
export function isPlainHeading(heading: string): boolean {
	const words = wordsOf(heading);
	return (isItemHeading(heading) || subjects.test(heading) || clueHeadings.test(nounOf(heading)))
		&& words.slice(0, -1).every(word => /^(?:bingo|spelling|sight|vocabulary|vocab|word|item|my|our|the|english)$/.test(word));
}
