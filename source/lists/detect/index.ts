import {Buffer} from 'node:buffer';
import {decodeAs, firstInvalid, western} from '../encodings.js';
import {quoted} from '../report.js';
import {otherPages, westernPage, type CodePage} from './code-pages.js';
import {faultBits, total, type Score} from './score.js';

export type Guess = {
	readonly encoding: string;
	readonly others: readonly string[];
	readonly doubt?: string;
	/** The share of its words outside ASCII that make no sense. */
	readonly nonsense: number;
};

/** `text` is the sample, a word to a line. */
type Decoding = Score & {readonly encoding: string; readonly text: string; readonly isLocal: boolean};

const mostWords = 300;
const mostOthers = 4;
/** Head starts, in bits. */
const bias = {western: 6, local: 10, mac: 12};
/** The lead, in bits, below which a guess is owned up to. Windows-1252 needs less, or every "café" would bring a warning. */
const safeLead = {western: 3, other: 12};

/** Different words that hold bytes outside ASCII. No code page uses a byte below "0" as half of a character. */
function sampleOf(bytes: Buffer): Buffer {
	const words = new Set<string>();
	let size = 0;
	for (const [run] of bytes.toString('latin1').matchAll(/[^\0-/:;]+/g)) {
		const first = run.search(/\P{ASCII}/u);
		// Chinese or Thai may fill a long line without a space.
		const word = run.slice(Math.max(0, first - 40), first + 400);
		if (first >= 0 && !words.has(word)) {
			words.add(word);
			size += word.length;
			if (words.size === mostWords || size > mostWords * 20) {
				break;
			}
		}
	}

	return Buffer.from([...words].join('\n'), 'latin1');
}

/** Another script must earn its place: any lone sign, such as ½, is a letter in one, and "Żółw" is two Chinese characters. */
function scriptBits(text: string, sample: Buffer): number {
	if (!/[^\P{L}\p{Script=Latin}\p{Script=Common}]/u.test(text)) {
		return 0;
	}

	return /\P{ASCII}{2}/u.test(sample.toString('latin1')) ? faultBits / 2 : faultBits;
}

function readAs({encoding, judges, locales}: CodePage, sample: Buffer, locale: string): Decoding {
	const text = decodeAs(sample, encoding);
	const scores = judges.map(judge => total(text.split('\n').map(word => judge(word))));
	return {
		encoding,
		text,
		bits: Math.min(...scores.map(({bits}) => bits)) + scriptBits(text, sample),
		faults: Math.min(...scores.map(({faults}) => faults)),
		isLocal: locales?.test(locale) ?? false,
	};
}

function doubtOf(best: Decoding, next: Decoding | undefined): string {
	const others = next?.text.split('\n') ?? [];
	const differing = best.text.split('\n').map((word, index) => ({word, other: others[index] ?? ''})).filter(({word, other}) => word !== other).slice(0, 3);
	const rival = next ? `--encoding ${next.encoding}, which gives ${quoted(differing.map(({other}) => other).join(', '))}` : 'another --encoding';
	return `The encoding is a guess: ${best.encoding} gives ${quoted(differing.map(({word}) => word).join(', '))}. If that is wrong, try ${rival}.`;
}

/** The first few readings that differ from the usual one and from each other, and in which every byte of the file is valid. */
function rivalsOf(usual: Decoding, readings: readonly Decoding[], bytes: Buffer): Decoding[] {
	const rivals: Decoding[] = [];
	for (const reading of readings) {
		if (rivals.length <= mostOthers && [usual, ...rivals].every(({text}) => text !== reading.text) && firstInvalid(decodeAs(bytes, reading.encoding)) < 0) {
			rivals.push(reading);
		}
	}

	return rivals;
}

/**
Guesses the code page of text that is not Unicode.

Printed set codes depend on Windows-1252, which version 1.0 always took. So it stands unless it makes nonsense that another page mends, and the locale has no say in that: it only helps to choose among the others.
*/
export function detect(bytes: Buffer, locale = new Intl.DateTimeFormat().resolvedOptions().locale): Guess {
	// Only old Macs, and Excel on new ones, end lines with CR alone.
	const isFromMac = bytes.includes(13) && !bytes.includes(10);
	const cost = ({bits, encoding}: Decoding): number => bits - (encoding === western ? bias.western : 0) - (isFromMac && encoding === 'MacRoman' ? bias.mac : 0);
	const localCost = (reading: Decoding): number => cost(reading) - (reading.isLocal ? bias.local : 0);

	const sample = sampleOf(bytes);
	const usual = readAs(westernPage, sample, locale);
	const rivals = rivalsOf(usual, otherPages.map(page => readAs(page, sample, locale)).sort((first, second) => cost(first) - cost(second)), bytes);
	const isMended = usual.faults >= 1 && rivals.some(rival => rival.faults <= usual.faults / 2 && cost(rival) < cost(usual));
	const ranked = [...rivals, ...(firstInvalid(usual.text) < 0 ? [usual] : [])].sort((first, second) => localCost(first) - localCost(second));
	const best = (isMended ? ranked[0] : undefined) ?? usual;
	const rest = ranked.filter(reading => reading !== best);

	const [next] = rest;
	const nonsense = best.faults / best.text.split('\n').length;
	const isClose = next !== undefined && localCost(next) - localCost(best) < (best === usual ? safeLead.western : safeLead.other);
	const isDoubtful = isClose || nonsense > 0.25 || firstInvalid(best.text) >= 0;
	return {
		encoding: best.encoding, others: rest.slice(0, mostOthers).map(({encoding}) => encoding), doubt: isDoubtful ? doubtOf(best, next) : undefined, nonsense,
	};
}
