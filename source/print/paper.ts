import process from 'node:process';
import type {Box} from './blocks.js';

export const paperNames = ['a4', 'letter'] as const;
export type PaperName = typeof paperNames[number];

export const papers: Record<PaperName, {readonly width: number; readonly height: number}> = {
	a4: {width: 595.28, height: 841.89},
	letter: {width: 612, height: 792},
};

// Home printers cannot reach the last quarter inch.
const margin = 24;

const letterRegions = /[_-](?:us|ca|mx|ph|pr|cl|co|ve|cr|gt|ni|pa|sv|bz)(?![a-z])/i;

export function localPaper({LC_ALL: all, LC_PAPER: paper, LANG: language}: NodeJS.ProcessEnv = process.env): PaperName {
	const locale = [all, paper, language].find(Boolean) ?? new Intl.DateTimeFormat().resolvedOptions().locale;
	return letterRegions.test(locale) ? 'letter' : 'a4';
}

export function inset({x, y, width, height}: Box, by: number): Box {
	return {
		x: x + by, y: y + by, width: width - (by * 2), height: height - (by * 2),
	};
}

export function printableArea(paper: PaperName): Box {
	return inset({x: 0, y: 0, ...papers[paper]}, margin);
}
