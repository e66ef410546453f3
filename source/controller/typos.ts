import UFuzzy from '@leeoniya/ufuzzy';
import pluralize from 'pluralize';
import {at} from '../engine/arrays.js';
import {withoutArticle} from './spellings.js';

const squeeze = (text: string): string => text.replaceAll(/[^\p{L}\d\n]+/gu, '');

const squeezed = new WeakMap<readonly string[], string[]>();

function createMatcher(): UFuzzy {
	return new UFuzzy({
		interSplit: ' ',
		intraSplit: null,
		// Only letters are left by now, and a Unicode class is several times slower.
		intraChars: String.raw`[^\d\n]`,
		intraMode: 1,
		// Nothing is sorted by it, and its default would load `Intl`.
		compare: () => 0,
		// The shorter a word, the more others are one slip away. A number is never a slip for another.
		intraRules(term) {
			const from = (length: number): 0 | 1 => term.length >= length && !/\d/.test(term) ? 1 : 0;
			return {
				intraSlice: [1 - from(6), Number.POSITIVE_INFINITY], intraTrn: from(3), intraIns: from(4), intraSub: from(4), intraDel: from(5),
			};
		},
	});
}

/** One slip leaves one half of a word whole, and that is far quicker to look for. */
function candidatesFor(haystack: readonly string[], needle: string): number[] {
	const middle = Math.floor(needle.length / 2);
	const [head, tail] = [needle.slice(0, middle), needle.slice(middle + 1)];
	return [...haystack.keys()].filter(position => at(haystack, position).includes(head) || at(haystack, position).includes(tail));
}

/** The positions of the names that are one wrong, missing, extra or swapped letter away. The shortest are nearest, and come first. */
export function typosOf(names: readonly string[], query: string): number[] {
	const haystack = squeezed.get(names) ?? names.map(name => squeeze(name));
	squeezed.set(names, haystack);
	const matcher = createMatcher();
	const typed = withoutArticle(query);
	const needles = new Set([typed, pluralize.singular(typed)].map(text => squeeze(text)).filter(text => text.length > 2));
	const found = new Set([...needles].flatMap(needle => matcher.filter(haystack, needle, candidatesFor(haystack, needle)) ?? []));
	return [...found].sort((a, b) => at(haystack, a).length - at(haystack, b).length);
}
