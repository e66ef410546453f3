import {Buffer} from 'node:buffer';
import {range} from '../engine/arrays.js';

const between = (first: number, last: number): number[] => range(last - first + 1, first);

/** Code page 949 is EUC-KR and, in the codes that it leaves free, the other 8,822 syllables in Unicode's order. */
function charactersByCode(): Map<string, string> {
	const codes = between(0xA1, 0xFE).flatMap(lead => between(0xA1, 0xFE).map(trail => String.fromCodePoint(lead, trail)));
	const standard = new TextDecoder('euc-kr').decode(Buffer.from(codes.join('\n'), 'latin1')).split('\n');
	const known = new Set(standard);
	const added = between(0xAC_00, 0xD7_A3).map(point => String.fromCodePoint(point)).filter(syllable => !known.has(syllable));
	const free = between(0x81, 0xC6).flatMap(lead =>
		[...between(0x41, 0x5A), ...between(0x61, 0x7A), ...between(0x81, lead < 0xA1 ? 0xFE : 0xA0)].map(trail => String.fromCodePoint(lead, trail)));
	const characters = [...standard, ...added];
	return new Map([...codes, ...free].map((code, index) => [code, characters[index] ?? '\uFFFD'])).set('\u00A2\u00E6', '€').set('\u00A2\u00E7', '®');
}

let table: Map<string, string> | undefined;

/** Korean as Windows writes it. Node knows only EUC-KR, and a library's tables would add 500 kB. */
export function decodeKorean(bytes: Buffer): string {
	table ??= charactersByCode();
	return bytes.toString('latin1').replaceAll(/[\u0080-\u00FF][A-\u00FE]?/g, code => table?.get(code) ?? '\uFFFD');
}
