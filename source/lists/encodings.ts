import {Buffer} from 'node:buffer';
import {decodeKorean} from './korean.js';

export const utf8 = 'UTF-8'; // eslint-disable-line unicorn/text-encoding-identifier-case -- people read this name too
export const western = 'Windows-1252';

/** Names that people know and the Encoding Standard does not, without their hyphens. */
const aliases = new Map(Object.entries({
	932: 'shift_jis',
	936: 'gbk',
	949: 'euc-kr',
	950: 'big5',
	866: 'ibm866',
	10_000: 'macintosh',
	macroman: 'macintosh',
	macosroman: 'macintosh',
	maccyrillic: 'x-mac-cyrillic',
	shiftjis: 'shift_jis',
	euckr: 'euc-kr',
	eucjp: 'euc-jp',
	uhc: 'euc-kr',
	koi8u: 'koi8-u',
	latin9: 'iso-8859-15',
	utf16le: 'utf-16le',
	utf16be: 'utf-16be',
	65_001: utf8,
	utf8bom: utf8,
	utf8sig: utf8,
}));

const spellings = new Map([['macintosh', 'MacRoman'], ['x-mac-cyrillic', 'MacCyrillic'], ['shift_jis', 'Shift_JIS'], ['big5', 'Big5']]);

/** The Encoding Standard's name for one of its labels, if this build of Node can decode it. */
function standardName(label: string): string | undefined {
	try {
		return new TextDecoder(label).encoding;
	} catch {
		return undefined;
	}
}

function labelOf(typed: string): string {
	const bare = typed.toLowerCase().replaceAll(/[\s_-]/g, '').replace(/^(?:cp|codepage|windows|win|ms)(?=\d+$)/, '');
	return aliases.get(bare) ?? standardName(typed) ?? (/^\d+$/.test(bare) ? `windows-${bare}` : bare);
}

/** The name shown for an encoding, from any of the ways in which people write it. "UTF-16" leaves the byte order to the file. */
export function encodingNamed(label: string): string | undefined {
	if (/^\s*utf[ _-]?16\s*$/i.test(label)) {
		return 'UTF-16';
	}

	const name = standardName(labelOf(label));
	return name && (spellings.get(name) ?? name.toUpperCase().replace('WINDOWS', 'Windows'));
}

/** Bytes that mean nothing in the encoding come out as U+FFFD or, from a code page, as C1 controls. */
export function decodeAs(bytes: Buffer, encoding: string): string {
	const decoder = new TextDecoder(labelOf(encoding));
	if (decoder.encoding === 'euc-kr') {
		return decodeKorean(bytes);
	}

	// Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose curly quotes and €.
	return decoder.decode(bytes, {stream: true}) + decoder.decode(Buffer.alloc(0));
}

/** Where text from a code page first shows that its bytes were not of that page, or -1. */
export const firstInvalid = (text: string): number => text.search(/[\u0080-\u009F\uFFFD]/);
