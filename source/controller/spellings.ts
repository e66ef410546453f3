import pluralize from 'pluralize';
import {literal} from '../text/literal.js';

// The ways in which people write one thing. All text here has been folded.

const article = '(?:(?:an?|the|some) )';
const gap = String.raw`[ '\p{Pd}]`;

// Between digits and before them a gap has a meaning: 1-2 is not 12, and -5 is not 5.
const idleGaps = new RegExp(String.raw`(?<=[^\d \p{Pd}])${gap}+|(?<=\d)${gap}+(?=\p{L})`, 'gu');

export function withoutArticle(text: string): string {
	return text.replace(new RegExp(`^${article}`), '');
}

/** The text with each word in turn made singular and plural, since it is "birds on a wire" but "fire trucks". */
function inflections(text: string): string[] {
	const words = text.split(' ');
	return words.flatMap((word, index) => /\p{L}{2}$/u.test(word) ? [pluralize.singular(word), pluralize.plural(word)].map(form => words.with(index, form).join(' ')) : []);
}

/** A pattern for any of the texts, however it is spaced or hyphenated. */
function anySpacing(texts: readonly string[]): string {
	const patterns = texts.map(text => text.replaceAll(idleGaps, '').replaceAll(/(\d+|.)(?=(.?))/gu, (_: string, piece: string, next: string) =>
		literal(piece) + (next ? `${gap}*` : '')));
	return `(?:${[...new Set(patterns)].join('|')})`;
}

/** Patterns for names that stand between newlines: those that the query is, and those that it is a part of. */
export function spellingsOf(query: string): {whole: RegExp; part: RegExp} {
	const typed = [query, withoutArticle(query)];
	const inflected = anySpacing([...typed, ...typed.flatMap(text => inflections(text))]);
	return {
		whole: new RegExp(`\n${article}?${inflected}\n`, 'u'),
		// A part begins with a word, or "tops" would be a stop sign. Only what was typed may end within one, or "men" would be a mango.
		part: new RegExp(String.raw`[\n \p{Pd}](?:${anySpacing(typed)}|${inflected}[\n \p{Pd}])`, 'u'),
	};
}
