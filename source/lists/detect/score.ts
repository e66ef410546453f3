import {sum} from '../../engine/arrays.js';
import type {Language} from './languages.js';

/** How well some text fits a language. */
export type Score = {
	/** How surprising it is. Every reading accounts for the same bytes, so their bits compare. */
	readonly bits: number;
	/** How many of its words make no sense. */
	readonly faults: number;
};

/** Scores one run of text between spaces. */
export type Judge = (word: string) => Score;

export const asciiBits = 4.5;
export const faultBits = 12;

/** A word counts as one fault however much is wrong with it. */
export function total(scores: readonly Score[], most = Number.POSITIVE_INFINITY): Score {
	return {bits: sum(scores.map(({bits}) => bits)), faults: Math.min(most, sum(scores.map(({faults}) => faults)))};
}

export const flaws = (count: number): Score => ({bits: count * faultBits, faults: count});

const symbols = /[^\p{L}\p{M}]|[ªºµƒˆˇ]/gu;
const everyday = /[’‘“”„–—…«»•€£°¿¡\u00A0،؟]/;

/** Signs where people put them: 5 µm, m², 1ª, £5k, ¿Qué, Don´t, Acme®, 2×4. */
const wellPlaced = new RegExp([
	/[’‘´“”„–—…•·×«»®™°\u00A0\u00AD\u200C-\u200F،؟؛׳״־]/u,
	/(?<![\p{L}\p{M}])(?:[¿¡‚‹©±§](?!.*[^\0-\u007F\p{L}’‘…»›”“])|µ|[£€¥](?=[a-z]{1,2}\b(?!\P{ASCII})))/u,
	/(?<=^[\0-\u007F]+)[²³¹ªº©€£¢†›½¼¾](?![\p{L}\p{M}¿])/u,
	/(?<=[A-Z])[²³](?=[A-Z])/u,
	/(?<=\d)[ªº½¼¾€](?=[a-z]*$)/u,
].map(({source}) => source).join('|'), 'gu');
const stray = /[\p{L}\p{M}][^\0-\u007F\p{L}\p{M}]|[^\0-\u007F\p{L}\p{M}]\p{L}|[a-z][ªºµƒˆˇ]|[ƒˆˇ]\p{L}|\p{L}[\\^`{}~]\p{L}|[\u0080-\u009F\uFFFD\p{Co}]/u;

/** MacRoman's ó and ñ are dashes in Windows-1252: avi—n, pi–a. */
const dashForLetter = /[a-z]{2}—[ns]$|[aeiou]–[ao]s?$/;

/** An ending such as "ß" in capitals, or a name such as "McDonnéll", is no fault: the odd case must touch a letter outside ASCII. */
const oddCase = /[^\P{Ll}ß][^\P{Lu}A-Z]|[^\P{Ll}a-zß]\p{Lu}(?!\p{Ll}{2})|[^\P{Lu}A-Z]\p{Lu}[^\P{Ll}ß]|\p{Lu}[^\P{Lu}A-Z](?!s$)[^\P{Ll}ß]|\p{Lu}{2}[^\P{Ll}a-zß]/u;

function signs(word: string): Score {
	const bits = (word.match(symbols) ?? []).map(sign => sign < '\u0080' ? asciiBits : (everyday.test(sign) ? 7 : 12));
	const isStray = stray.test(word.replaceAll(wellPlaced, ' ')) || dashForLetter.test(word);
	// A dash or a quote between letters may be meant, but it is more often a misread letter.
	const inside = word.match(/\p{L}[‘“”„–—…•·×«»®™°\u00A0]\p{L}|\p{L}[„•·×]|[·×®™]\p{L}/gu) ?? [];
	return total([{bits: sum(bits) + (inside.length * 5), faults: 0}, flaws(Number(isStray))]);
}

/** Letters grow rarer down the alphabet's list at a steady rate. */
function bitsByLetter(letters: string, extra: number): Map<string, number> {
	const weights = [...letters].map((_, rank) => Math.exp(-3.5 * rank / Math.max(8, letters.length)));
	const whole = sum(weights);
	return new Map([...letters].map((letter, rank) => [letter, extra - Math.log2((weights[rank] ?? 0) / whole)]));
}

/** Judges words by their letters, their case, and the signs in them. */
export function alphabetJudge({letters, odd}: Language): Judge {
	const isLatin = /\p{Script=Latin}/u.test(letters);
	// Most of a Latin word is ASCII, so any one accented letter is rarer.
	const known = bitsByLetter(letters, isLatin ? 3 : 0);
	function spelling(part: string): Score {
		if (/^[a-z]*$/i.test(part)) {
			return {bits: part.length * asciiBits, faults: 0};
		}

		const small = part.replaceAll('İ', letters.includes('ı') ? 'i' : '?').toLowerCase();
		let bits = part.match(/[^\P{Lu}A-Z]/gu)?.length ?? 0;
		// A letter alone breaks no rule of spelling: an alphabet makes a good list.
		let count = Number(small.length > 1 && odd?.test(small) === true) + Number(oddCase.test(part));
		for (const letter of small) {
			const cost = isLatin && letter >= 'a' && letter <= 'z' ? asciiBits : known.get(letter);
			bits += cost ?? asciiBits;
			count += Number(cost === undefined);
		}

		return total([{bits, faults: 0}, flaws(count)]);
	}

	return word => total([signs(word), ...word.split(symbols).map(part => spelling(part))], 1);
}

/** For a list whose words come from several languages. A word from one of the `rare` is half a fault. */
export function mixedJudge(usual: readonly Judge[], rare: readonly Judge[]): Judge {
	return word => {
		const scores = [...usual.map(judge => judge(word)), ...rare.map(judge => judge(word)).map(({bits, faults}) => ({bits: bits + 4, faults: Math.max(faults, 0.5)}))];
		return {bits: Math.min(...scores.map(({bits}) => bits)) + 2, faults: Math.min(...scores.map(({faults}) => faults))};
	};
}
