import {Buffer} from 'node:buffer';

/* eslint-disable unicorn/text-encoding-identifier-case -- people read these names too */

/** Names that people know and the Encoding Standard does not, without their hyphens. */
const aliases = new Map(Object.entries({
	932: 'shift_jis', 936: 'gbk', 949: 'euc-kr', 950: 'big5', 866: 'ibm866', 65_001: 'utf-8', 10_000: 'macintosh', macroman: 'macintosh', macosroman: 'macintosh', maccyrillic: 'x-mac-cyrillic', shiftjis: 'shift_jis', euckr: 'euc-kr', eucjp: 'euc-jp', uhc: 'euc-kr', koi8u: 'koi8-u', latin9: 'iso-8859-15', utf16le: 'utf-16le', utf16be: 'utf-16be', utf8bom: 'utf-8', utf8sig: 'utf-8',
}));

const spellings = new Map([['macintosh', 'MacRoman'], ['x-mac-cyrillic', 'MacCyrillic'], ['shift_jis', 'Shift_JIS'], ['big5', 'Big5']]);

export const utf8 = 'UTF-8';
export const western = 'Windows-1252';

/** The Encoding Standard's name for one of its labels, if this build of Node can decode it. */
export function standardName(label: string): string | undefined {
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
export async function decodeAs(bytes: Buffer, encoding: string): Promise<string> {
	const decoder = new TextDecoder(labelOf(encoding));
	if (decoder.encoding === 'euc-kr') {
		// Node's own table lacks the 8,822 syllables that code page 949 adds.
		const {default: iconv} = await import('iconv-lite');
		return iconv.decode(bytes, 'cp949');
	}

	// Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose curly quotes and €.
	return decoder.decode(bytes, {stream: true}) + decoder.decode(Buffer.alloc(0));
}

/** Where text from a code page first shows that its bytes were not of that page, or -1. */
export const firstInvalid = (text: string): number => text.search(/[\u0080-\u009F\uFFFD]/);
