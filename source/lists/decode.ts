import {isUtf8, type Buffer} from 'node:buffer';
import type {Content} from './content.js';
import type {Guess} from './detect/index.js';
import {
	decodeAs, encodingNamed, firstInvalid, utf8, western,
} from './encodings.js';
import {ListError, NotAList} from './limits.js';
import {quoted} from './report.js';

export type Decoded = {
	readonly text: string;
	/** As it is shown, and as `--encoding` takes it. */
	readonly encoding: string;
	/** What else it might be, the likeliest first. */
	readonly others: readonly string[];
	/** Says that the encoding is a guess, and how to overrule it. */
	readonly doubt?: string;
};

type Choice = Omit<Decoded, 'text'>;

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
	const name = label && encodingNamed(label);
	return name === 'UTF-16' ? 'UTF-16LE' : name;
}

const lineAt = (text: string, index: number): number => text.slice(0, index).split(/\r\n?|\n/).length;

/** Refuses what no one code page explains. */
function checkGuess(bytes: Buffer, {encoding, nonsense}: Guess): void {
	const lenient = bytes.toString();
	const broken = lenient.length - lenient.replaceAll('\uFFFD', '').length;
	const sound = lenient.replaceAll(/[\0-\u007F\uFFFD]+/g, '').length;
	// Two-byte code pages make some valid UTF-8 by chance, but they also make words.
	if (sound >= broken * (encoding === western || nonsense > 0 ? 1 : 4)) {
		throw new ListError(`mixes UTF-8 with another encoding, first on line ${lineAt(lenient, lenient.indexOf('\uFFFD'))}.`, 'Save it as UTF-8.');
	}

	if (nonsense > 0.6 && bytes.length > 40 && share(bytes, byte => byte > 127) > 0.4) {
		throw new ListError('is in an encoding that cannot be told from its bytes.', 'Name it with --encoding, or save it as UTF-8.');
	}
}

async function choose({bytes, contentType}: Content, locale: string | undefined): Promise<Choice> {
	const declared = declaredBy(contentType);
	const wide = utf16Of(bytes) ?? (declared?.startsWith('UTF-16') ? declared : undefined);
	if (wide) {
		return {encoding: wide, others: []};
	}

	const isUnicode = isUtf8(bytes);
	if (share(bytes, byte => byte < 9 || (byte > 13 && byte < 27)) > (isUnicode ? 0.2 : 0.02)) {
		throw new NotAList('a binary file');
	}

	// Valid UTF-8 is almost never an accident, whereas servers often claim Latin-1 or UTF-8 for everything.
	if (isUnicode && declared !== 'ISO-2022-JP') {
		return {encoding: utf8, others: []};
	}

	if (declared !== undefined && declared !== utf8 && declared !== western) {
		return {encoding: declared, others: []};
	}

	const {detect} = await import('./detect/index.js');
	const guess = detect(bytes, locale);
	if (declared !== western) {
		checkGuess(bytes, guess);
	}

	return guess;
}

function isValidUnicode(bytes: Buffer, encoding: string): boolean {
	try {
		new TextDecoder(encoding, {fatal: true}).decode(bytes);
		return true;
	} catch {
		return false;
	}
}

function decodeGiven(bytes: Buffer, label: string): Decoded {
	const named = encodingNamed(label);
	if (named === undefined) {
		throw new ListError(`cannot be read as ${quoted(label)}, which is not a known encoding.`);
	}

	const encoding = named === 'UTF-16' ? utf16Of(bytes) ?? 'UTF-16LE' : named;
	const text = decodeAs(bytes, encoding);
	// Unicode may hold a control or a U+FFFD of its own. Version 1.0 took any bytes for Windows-1252, and printed sets from them.
	const invalid = encoding === western || (encoding.startsWith('UTF') && isValidUnicode(bytes, encoding)) ? -1 : firstInvalid(text);
	if (invalid >= 0) {
		throw new ListError(`is not in ${encoding}: line ${lineAt(text, invalid)} has bytes that mean nothing in it.`, 'Give another --encoding, or none.');
	}

	return {text, encoding, others: []};
}

async function decodeGuessed(content: Content, locale: string | undefined): Promise<Decoded> {
	const {encoding, others, doubt} = await choose(content, locale);
	return {
		text: decodeAs(content.bytes, encoding), encoding, others, doubt,
	};
}

/** Turns bytes into text with `\n` line ends, or names what they are instead. `encoding` overrules every guess, and `locale` is by default the system's. */
export async function decodeText(content: Content, encoding?: string, locale?: string): Promise<Decoded> {
	const start = content.bytes.toString('hex', 0, 16);
	const kind = signatures.find(([signature]) => signature.test(start))?.[1];
	if (kind) {
		throw new NotAList(kind);
	}

	const decoded = encoding === undefined ? await decodeGuessed(content, locale) : decodeGiven(content.bytes, encoding);
	return {...decoded, text: decoded.text.replaceAll(/\r\n?|[\u2028\u2029]/g, '\n')};
}
