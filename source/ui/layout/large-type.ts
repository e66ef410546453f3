import {at, range} from '../../engine/arrays.js';
import {hasUnicode} from '../../terminal/capabilities.js';
import type {Size} from '../../terminal/use-window-size.js';
import {wrap} from '../../text/wrap.js';
import {accents, glyphs} from './font.js';

const maxLines = 3;
const glyphRows = 5;

// Half blocks put two dots in a row of text. ASCII has none, so there a dot is a whole row high.
const isHalved = hasUnicode();

/** Each letter's rows of dots, under two more for an accent. Undefined if the font lacks a letter. */
function lettersOf(text: string): string[][] | undefined {
	const letters = [...text.toUpperCase().normalize('NFD').matchAll(/(.)(\p{M}*)/gu)].map(([, base = '', mark = '']) => {
		const rows = glyphs.get(base);
		const accent = mark === '' ? '....' : accents.get(mark);
		const width = rows?.[0]?.length ?? 0;
		const narrowed = width < 4 ? accent?.replace(/(?<=^.)../, middle => mark === '\u0300' || mark === '\u0301' ? '.' : middle.charAt(0)) : accent;
		return rows && narrowed && [narrowed.slice(0, width).padEnd(width, '.'), '.'.repeat(width), ...rows];
	});
	return letters.every(letter => Array.isArray(letter)) ? letters : undefined;
}

function dotsOf(text: string): string[] {
	const letters = lettersOf(text) ?? [];
	const rows = range(glyphRows + 2).map(row => letters.map(letter => at(letter, row)).join('.'));
	return at(rows, 0).includes('X') ? rows : rows.slice(2);
}

function draw(dots: readonly string[], scale: number): string[] {
	const scaled = dots.flatMap(row => range(scale).map(() => row.replaceAll(/./g, dot => dot.repeat(scale))));
	const rows = scaled.length % 2 === 0 ? scaled : [at(scaled, 0).replaceAll('X', '.'), ...scaled];
	if (!isHalved) {
		return rows.filter((_, index) => index % 2 === 0).map(row => row.replaceAll('X', '#').replaceAll('.', ' '));
	}

	return range(Math.ceil(rows.length / 2)).map(line => at(rows, line * 2).replaceAll(/./g, (upper, column: number) =>
		at(' ▄▀█', (upper === 'X' ? 2 : 0) + (rows[(line * 2) + 1]?.[column] === 'X' ? 1 : 0))));
}

/** Text in the largest letters that fit, as lines of equal width. Undefined if none do, or the font lacks a letter. */
export function largeType(text: string, {width, height}: Size): string[] | undefined {
	if (text.length > width || !lettersOf(text)) {
		return undefined;
	}

	const measure = (line: string): number => at(dotsOf(line), 0).length;
	const longestWord = Math.max(...text.split(' ').map(word => measure(word)));
	for (let scale = Math.min(Math.floor(width / longestWord), Math.floor(height * 2 / glyphRows)); scale > 0; scale--) {
		const lines = wrap(text, Math.floor(width / scale), measure).map(line => dotsOf(line));
		const widest = Math.max(...lines.map(dots => at(dots, 0).length));
		const dots = lines.flatMap(line => ['', ...line]).slice(1).map(row => row.padStart((widest + row.length) / 2, '.').padEnd(widest, '.'));
		if (lines.length <= maxLines && dots.length * scale <= height * 2 && (isHalved || scale % 2 === 0)) {
			return draw(dots, scale);
		}
	}

	return undefined;
}
