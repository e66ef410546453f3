import {Buffer, isUtf8} from 'node:buffer';
import type {Content} from './content.js';
import {ListError, NotAList} from './limits.js';

const signatures: ReadonlyArray<readonly [RegExp, string]> = [
	[/^255044462d/, 'a PDF'],
	[/^89504e47/, 'a PNG image'],
	[/^ffd8ff/, 'a JPEG image'],
	[/^474946383[79]61/, 'a GIF image'],
	[/^52494646.{8}57454250/, 'a WebP image'],
	[/^424d.{8}0{8}/, 'a BMP image'],
	[/^(?:49492a00|4d4d002a)/, 'a TIFF image'],
	[/^0000.{4}66747970/, 'a photo or a video'],
	[/^d0cf11e0/, 'an old or password-protected Office file (.xls, .doc)'],
	[/^7b5c727466/, 'an RTF document'],
	[/^1f8b/, 'a gzip archive'],
	[/^7f454c46/, 'a binary program'],
];

export const notAList = (kind: string): ListError => new NotAList(kind);

function share(bytes: Buffer, isCounted: (byte: number, index: number) => boolean): number {
	const sample = bytes.subarray(0, 4096);
	return sample.filter((byte, index) => isCounted(byte, index)).length / Math.max(1, sample.length);
}

/** UTF-16 shows in its byte order mark, or else in zero bytes that keep to one side. */
function utf16Of(bytes: Buffer): string | undefined {
	const mark = bytes.toString('hex', 0, 4);
	if (mark === 'fffe0000' || mark === '0000feff') {
		throw new ListError('is in UTF-32.', 'Save it as UTF-8.');
	}

	const even = share(bytes, (byte, index) => byte === 0 && index % 2 === 0);
	const odd = share(bytes, (byte, index) => byte === 0 && index % 2 === 1);
	if (mark.startsWith('fffe') || (odd > 0.03 && even < odd / 10 && bytes.length % 2 === 0)) {
		return 'UTF-16LE';
	}

	return mark.startsWith('feff') || (even > 0.03 && odd < even / 10 && bytes.length % 2 === 0) ? 'UTF-16BE' : undefined;
}

function declaredBy(contentType = ''): string | undefined {
	const label = /charset\s*=\s*"?([\w-]+)/i.exec(contentType)?.[1];
	try {
		return label && new TextDecoder(label).encoding;
	} catch {
		return undefined;
	}
}

/** Bytes that are not UTF-8 are Windows-1252, unless reading them so would plainly make nonsense. */
function guessLegacy(bytes: Buffer): string {
	const lenient = bytes.toString();
	const broken = lenient.match(/\uFFFD/g)?.length ?? 0;
	if ((lenient.match(/[\u0080-\uFFFC]/g)?.length ?? 0) >= broken) {
		const line = lenient.slice(0, lenient.indexOf('\uFFFD')).split('\n').length;
		throw new ListError(`mixes UTF-8 with another encoding, first on line ${line}.`, 'Save it as UTF-8.');
	}

	if (bytes.length > 40 && share(bytes, byte => byte > 127) > 0.4) {
		throw new ListError('is in an encoding that cannot be told from its bytes.', 'Save it as UTF-8.');
	}

	return 'Windows-1252';
}

function encodingOf({bytes, contentType}: Content): string {
	const declared = declaredBy(contentType);
	const wide = utf16Of(bytes) ?? (declared?.startsWith('utf-16') ? declared : undefined);
	if (wide) {
		return wide;
	}

	const isUnicode = isUtf8(bytes);
	if (share(bytes, byte => byte < 9 || (byte > 13 && byte < 27)) > (isUnicode ? 0.2 : 0.02)) {
		throw notAList('a binary file');
	}

	// Valid UTF-8 is almost never an accident, whereas servers often claim Latin-1 for everything.
	if (isUnicode && declared !== 'iso-2022-jp') {
		return 'UTF-8'; // eslint-disable-line unicorn/text-encoding-identifier-case -- people read this name too
	}

	return declared && declared !== 'utf-8' ? declared : guessLegacy(bytes); // eslint-disable-line unicorn/text-encoding-identifier-case -- the decoder's own spelling
}

/** Turns bytes into text with `\n` line ends, or names what they are instead. */
export function decodeText(content: Content): {text: string; encoding: string} {
	const start = content.bytes.toString('hex', 0, 16);
	const kind = signatures.find(([signature]) => signature.test(start))?.[1];
	if (kind) {
		throw notAList(kind);
	}

	const encoding = encodingOf(content);
	const decoder = new TextDecoder(encoding);
	// Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose curly quotes and €.
	const text = decoder.decode(content.bytes, {stream: true}) + decoder.decode(Buffer.alloc(0));
	return {text: text.replaceAll(/\r\n?|[\u2028\u2029]/g, '\n'), encoding};
}
