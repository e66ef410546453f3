import {evenBlanks} from '../text/blank.js';
import {stripAccents} from '../text/clean.js';
import {graphemes, widthOf} from '../text/width.js';

const standIns = new Map(Object.entries({
	'+': '╭╮╰╯┼┬◆', '-': '─━–—', '|': '│', '#': '█●■', o: '○', '"': '▀“”', ',': '▄', '.': '·░', '~': '…', '>': '»❯›→', '<': '«‹←', '*': '★', x: '✓×', '^': '↑', v: '↓', '\'': '‘’', '/': '÷',
}).flatMap(([plain, fancy]) => [...fancy].map(symbol => [symbol, plain] as const)));

/** Leaves letters and emoji as they are. A symbol with a mark after it may be drawn as an emoji, two columns wide. */
export function withoutSymbols(text: string): string {
	return text.replaceAll(/\P{ASCII}(?!\p{M})/gu, symbol => standIns.get(symbol) ?? symbol);
}

/** Rewrites a frame in ASCII, column for column, so that its layout holds. */
export function toAscii(frame: string): string {
	// The character before a run may be the base of its accent.
	return evenBlanks(frame).replaceAll(/\p{ASCII}?\P{ASCII}+/gu, run => graphemes(run).map(grapheme => {
		const plain = standIns.get(grapheme) ?? stripAccents(grapheme);
		const width = /^\p{ASCII}$/u.test(grapheme) ? 1 : widthOf(grapheme);
		return plain.length === width && /^\p{ASCII}*$/u.test(plain) ? plain : '?'.repeat(width);
	}).join(''));
}
