import {Buffer} from 'node:buffer';
import {decodeAs} from '../encodings.js';
import {
	asciiBits, flaws, total, type Judge, type Score,
} from './score.js';

/** Each national standard puts its everyday characters in one block, given here by its first and last codes. */
const everydayBlocks = new Map([['Shift_JIS', [0x88_9F, 0x98_72]], ['GBK', [0xB0_A1, 0xD7_F9]], ['Big5', [0xA4_40, 0xC6_7E]], ['EUC-KR', [0xB0_A1, 0xC8_FE]]]);

function everydayCharacters(encoding: string): Set<string> {
	const [first = 0, last = 0] = everydayBlocks.get(encoding) ?? [];
	const lowestTrail = first % 256 === 0xA1 ? 0xA1 : 0x40;
	const codes = Array.from({length: last - first + 1}, (_, index) => first + index).filter(code => code % 256 >= lowestTrail);
	const text = decodeAs(Buffer.from(codes.flatMap(code => [Math.floor(code / 256), code % 256, 10])), encoding);
	return new Set(text.match(/[\p{Script=Han}\p{Script=Hangul}]/gu));
}

/** Most Korean syllables have a plain consonant, a plain vowel and a plain ending or none. */
const plainSyllable = /^[ᄀᄂᄃᄅᄆᄇᄉᄋᄌᄎᄏᄐᄑᄒ][ᅡᅢᅥᅦᅧᅩᅮᅳᅵ][ᆨᆫᆯᆷᆸᆼ]?$/u;

/** A character or two among Latin letters is what an accented word turns into. */
const amongLatin = /[a-z]\P{ASCII}(?!\P{ASCII})|(?<!\P{ASCII})\P{ASCII}[a-z]|[a-z]\P{ASCII}{2}[a-z]/u;

export function eastAsianJudge(encoding: string): Judge {
	let everyday: Set<string> | undefined;
	const hasKana = encoding === 'Shift_JIS';
	function scoreOf(character: string): Score {
		if (character < '\u0080') {
			return {bits: asciiBits, faults: 0};
		}

		if (/[ぁ-ヶー、。，！？（）：・「」]/.test(character)) {
			return {bits: hasKana || /\p{P}/u.test(character) ? 7 : 16, faults: 0};
		}

		everyday ??= everydayCharacters(encoding);
		if (everyday.has(character)) {
			const korean = plainSyllable.test(character.normalize('NFD')) ? 9.5 : 13.5;
			return {bits: encoding === 'EUC-KR' ? korean : 11.5, faults: 0};
		}

		// Half-width katakana take one byte each.
		const isHalfWidth = /[\uFF61-\uFF9F]/.test(character);
		return /[\u0080-\u009F\uFFFD\p{Co}]/u.test(character) ? flaws(2) : {bits: isHalfWidth ? 8 : 18, faults: 0.25};
	}

	return word => {
		const joins = word.match(/[a-z](?=\P{ASCII})|\P{ASCII}(?=[a-z])/giu) ?? [];
		return total([...[...word].map(character => scoreOf(character)), {bits: joins.length * 4, faults: 0}, flaws(Number(amongLatin.test(word)))], 1);
	};
}
