import {at, range} from '../../engine/arrays.js';
import {createRandom} from '../../engine/random.js';
import type {Size} from '../../terminal/use-window-size.js';
import {widthOf} from '../../text/width.js';
import {nth, type Theme} from '../theme.js';
import {paint} from './paint.js';

const shapes = ['●', '◆', '■', '★', '·'];

/** Colours large type letter by letter, cutting it at the columns that are blank from top to bottom. */
export function rainbow(lines: readonly string[], {inks}: Theme, step: number): string[] {
	const inked = at(lines, 0).replaceAll(/./g, (_, column: number) => lines.some(line => line[column] !== ' ') ? 'X' : ' ');
	const letters = [...inked.matchAll(/ *X+ */g)];
	return lines.map(line => letters.map(({index, 0: run}, letter) => paint(nth(inks, letter + step), line.slice(index, index + run.length))).join(''));
}

/** Centres lines of equal width in the room, and scatters confetti round them. It falls a row with each step. */
export function withConfetti(lines: readonly string[], {width, height}: Size, theme: Theme, step: number): string[] {
	const random = createRandom('confetti');
	const [used, top] = [widthOf(lines[0] ?? ''), Math.floor((height - lines.length) / 2)];
	const left = Math.floor((width - used) / 2);
	const rows = range(height).map(() => range(width).map(() => ' '));
	for (let x = 1; x < width - 1; x += 2 + random(Math.max(2, Math.floor(16 / height)))) {
		const y = (random(height) + (step * (height - 1))) % height;
		const piece = paint(nth(theme.inks, random(5)), at(shapes, random(shapes.length)));
		if (x < left - 2 || x > left + used + 1 || y < top || y >= top + lines.length) {
			at(rows, y)[x] = piece;
		}
	}

	return rows.map((row, y) => lines[y - top] === undefined ? row.join('') : row.toSpliced(left, used, at(lines, y - top)).join(''));
}
