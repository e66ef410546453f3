import {Buffer} from 'node:buffer';
import {decodeAs, firstInvalid, western} from '../encodings.js';
import {quoted} from '../report.js';
import {codePages, type CodePage} from './code-pages.js';
import {total, type Score} from './score.js';

export type Guess = {
	readonly encoding: string;
	readonly others: readonly string[];
	readonly doubt?: string;
	/** The share of its words outside ASCII that make no sense. */
	readonly nonsense: number;
};

type Reading = Score & {readonly encoding: string; readonly words: readonly string[]; readonly isLocal: boolean};

const mostWords = 300;
const mostOthers = 4;
/** Head starts, in bits. */
const bias = {western: 6, local: 10, mac: 12};
/** A lead, in bits, below which the guess is owned up to. */
const safeLead = 6;

/** Different words that hold bytes outside ASCII. No code page uses a byte below "0" as half of a character. */
function sampleOf(bytes: Buffer): Buffer {
	const words = new Set<string>();
	let size = 0;
	for (const [word] of bytes.toString('latin1').matchAll(/[^\0-/:;]{1,400}/g)) {
		if (/[\u0080-\u00FF]/.test(word) && !words.has(word)) {
			words.add(word);
			size += word.length;
			if (words.size === mostWords || size > mostWords * 20) {
				break;
			}
		}
	}

	return Buffer.from([...words].join('\n'), 'latin1');
}

async function readAs({encoding, judges, locales}: CodePage, sample: Buffer, locale: string): Promise<Reading> {
	const text = await decodeAs(sample, encoding);
	const words = text.split('\n');
	const scores = judges.map(judge => total(words.map(word => judge(word))));
	return {
		encoding, words, bits: Math.min(...scores.map(({bits}) => bits)), faults: Math.min(...scores.map(({faults}) => faults)), isLocal: locales.test(locale.replaceAll('_', '-')),
	};
}

function doubtOf(best: Reading, next: Reading | undefined): string {
	const differing = best.words.map((word, index) => ({word, other: next?.words[index] ?? ''})).filter(({word, other}) => word !== other).slice(0, 3);
	const rival = next ? `--encoding ${next.encoding}, which gives ${quoted(differing.map(({other}) => other).join(', '))}` : 'another --encoding';
	return `The encoding is a guess: ${best.encoding} gives ${quoted(differing.map(({word}) => word).join(', '))}. If that is wrong, try ${rival}.`;
}

/** The readings that differ from each other and in which every byte of the file is valid, until there are enough. */
async function validAmong(readings: readonly Reading[], bytes: Buffer): Promise<Reading[]> {
	const valid = new Map<string, Reading>();
	for (const reading of readings) {
		const text = reading.words.join('\n');
		// eslint-disable-next-line no-await-in-loop -- a large file is decoded no more often than it must be
		if (valid.size <= mostOthers && !valid.has(text) && firstInvalid(text) < 0 && firstInvalid(await decodeAs(bytes, reading.encoding)) < 0) {
			valid.set(text, reading);
		}
	}

	return [...valid.values()];
}

/**
Guesses the code page of text that is not Unicode.

Printed set codes depend on Windows-1252, which version 1.0 always took. So it stands unless it makes nonsense that another page mends, and the locale has no say in that: it only helps to choose among the others.
*/
export async function detect(bytes: Buffer, locale = new Intl.DateTimeFormat().resolvedOptions().locale): Promise<Guess> {
	const sample = sampleOf(bytes);
	const pages = await codePages();
	const readings = await Promise.all(pages.map(async page => readAs(page, sample, locale)));
	// Only old Macs, and Excel on new ones, end lines with CR alone.
	const isFromMac = bytes.includes(13) && !bytes.includes(10);
	const cost = ({bits, encoding}: Reading): number => bits - (encoding === western ? bias.western : 0) - (isFromMac && encoding === 'MacRoman' ? bias.mac : 0);
	const localCost = (reading: Reading): number => cost(reading) - (reading.isLocal ? bias.local : 0);
	const [usual] = readings;
	if (!usual) {
		throw new RangeError('There are no code pages');
	}

	const rivals = await validAmong(readings.filter(({words}) => words.join('\n') !== usual.words.join('\n')).sort((first, second) => cost(first) - cost(second)), bytes);
	const isMended = usual.faults >= 1 && rivals.some(rival => rival.faults <= usual.faults / 2 && cost(rival) < cost(usual));
	const ranked = rivals.toSorted((first, second) => localCost(first) - localCost(second));
	const best = (isMended ? ranked[0] : undefined) ?? usual;
	const rest = [...ranked, ...(firstInvalid(usual.words.join('')) < 0 ? [usual] : [])].filter(reading => reading !== best).sort((first, second) => localCost(first) - localCost(second));
	const [next] = rest;
	const nonsense = best.faults / Math.max(1, best.words.length);
	const isClose = next !== undefined && localCost(next) - localCost(best) < (best === usual ? safeLead / 2 : safeLead * 2);
	return {
		encoding: best.encoding, others: rest.slice(0, mostOthers).map(({encoding}) => encoding), doubt: isClose || nonsense > 0.25 ? doubtOf(best, next) : undefined, nonsense,
	};
}
