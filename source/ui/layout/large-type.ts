import {at, range, sum} from '../../engine/arrays.js';
import {hasUnicode} from '../../terminal/capabilities.js';
import type {Size} from '../../terminal/use-window-size.js';
import {wrap} from '../../text/wrap.js';
import {accentRows, glyphOf, glyphRows} from './font.js';

const maxLines = 3;

// Half blocks put two dots in a row of text. ASCII has none, so there a dot is a whole row high.
const isHalved = hasUnicode();

const glyphsOf = (text: string): Array<readonly string[]> => [...text].map(character => glyphOf(character) ?? []);

const measure = (text: string): number => sum(glyphsOf(text).map(rows => at(rows, 0).length + 1)) - 1;

/** A line's rows of dots, centred in `width`. */
function dotsOf(text: string, width: number): string[] {
	const glyphs = glyphsOf(text);
	const rows = range(glyphRows + accentRows).map(row => glyphs.map(glyph => at(glyph, row)).join('.'));
	return rows.slice(at(rows, 0).includes('X') ? 0 : accentRows).map(row => row.padStart((width + row.length) / 2, '.').padEnd(width, '.'));
}

function draw(dots: readonly string[], scale: number): string[] {
	// An odd half row goes on top.
	const offset = (dots.length * scale) % 2;
	const rowAt = (half: number): string => dots[Math.floor((half - offset) / scale)] ?? '';
	const blocks = (isHalved ? [' ', '▄', '▀', '█'] : [' ', '#', '#', '#']).map(block => block.repeat(scale));
	return range(Math.ceil(dots.length * scale / 2)).map(line => {
		const upper = rowAt(line * 2);
		return [...rowAt((line * 2) + 1)].map((lower, column) => blocks[(upper[column] === 'X' ? 2 : 0) + (lower === 'X' ? 1 : 0)]).join('');
	});
}

/** Text in the largest letters that fit, as lines of equal width. Undefined if none do, or the font lacks a letter. */
export function largeType(words: string, {width, height}: Size): string[] | undefined {
	const text = words.toUpperCase().normalize();
	if (text === '' || text.length > width || [...text].some(character => !glyphOf(character))) {
		return undefined;
	}

	const longestWord = Math.max(...text.split(' ').map(word => measure(word)));
	for (let scale = Math.min(Math.floor(width / longestWord), Math.floor(height * 2 / glyphRows)); scale > 0; scale--) {
		const lines = wrap(text, Math.floor(width / scale), measure);
		const widest = Math.max(...lines.map(line => measure(line)));
		const dots = lines.flatMap(line => ['.'.repeat(widest), ...dotsOf(line, widest)]).slice(1);
		if (lines.length <= maxLines && dots.length * scale <= height * 2 && (isHalved || scale % 2 === 0)) {
			return draw(dots, scale);
		}
	}

	return undefined;
}
