import {at, sum} from '../../engine/arrays.js';
import type {Size} from '../../terminal/use-window-size.js';
import {wrap} from '../../text/wrap.js';
import {
	inBlocks, scaled, sideBySide, trimmed, type Dots,
} from './dots.js';
import {glyphOf, glyphRows} from './font.js';

const glyphsOf = (text: string): Dots[] => [...text].map(character => glyphOf(character) ?? []);

const measure = (text: string): number => sum(glyphsOf(text).map(rows => at(rows, 0).length + 1)) - 1;

/** One line, in characters that the font has. */
export function typeDots(text: string): Dots {
	return sideBySide(glyphsOf(text));
}

/** Text in the largest letters that fit, as lines of equal width. Undefined if none do, or the font lacks a letter. */
export function largeType(words: string, {width, height}: Size, hasBlocks: boolean, maxLines = 3): string[] | undefined {
	const text = words.normalize();
	if (text === '' || text.length > width || [...text].some(character => !glyphOf(character))) {
		return undefined;
	}

	// Without half blocks a dot is a whole row high, which is the same as twice the size.
	const step = hasBlocks ? 1 : 2;
	const longestWord = Math.max(...text.split(' ').map(word => measure(word)));
	const most = Math.min(Math.floor(width / longestWord), Math.max(1, Math.floor(height * 2 / glyphRows)));
	for (let scale = most - (most % step); scale > 0; scale -= step) {
		const lines = wrap(text, Math.floor(width / scale), measure);
		const widest = Math.max(...lines.map(line => measure(line)));
		const whole = lines.flatMap(line => typeDots(line).map(row => row.padStart((widest + row.length) / 2, '.').padEnd(widest, '.')));
		// The blank rows keep the baseline still from one call to the next, and go only if they must.
		const dots = [whole, ['.'.repeat(widest), ...trimmed(whole)]].find(({length}) => length * scale <= height * 2);
		if (dots && lines.length <= maxLines) {
			return inBlocks(scaled(dots, scale));
		}
	}

	return undefined;
}
