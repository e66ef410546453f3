import {clamp} from '../../engine/arrays.js';
import type {Size} from '../../terminal/use-window-size.js';
import type {Theme} from '../theme.js';
import type {Grid} from './grid.js';

/** The largest cells for numbers that fit the room. */
export function numberGrid({rows, columns}: {readonly rows: number; readonly columns: number}, room: Size, {page, hasBlocks}: Theme): Grid {
	const spaced = Math.floor((room.width + 1) / columns) - 1;
	const gapX = spaced >= (page ? 4 : 3) ? 1 : 0;
	const width = gapX ? spaced : Math.floor(room.width / columns);
	const pitch = Math.floor(room.height / rows);
	// Two large digits are seven dots wide and five high. With no gutter above them they need more air at the sides.
	const scale = hasBlocks && (pitch > 3 || width >= 10) ? clamp(Math.min(Math.floor(width / 8), Math.floor(pitch / 3)), 0, 2) : 0;
	const gapY = gapX && pitch > (scale === 0 ? 1 : (scale * 2) + 1) ? 1 : 0;
	const wanted = [width >= 6 || !gapY ? 3 : 2, width > 11 && pitch > 5 ? 5 : 3, 6][scale] ?? 1;
	const height = clamp(pitch - gapY, 1, wanted);
	return {
		kind: 'numbers', widths: Array.from({length: columns}, () => Math.min(width, (height * 2) + 5 + (scale === 2 ? 2 : 0))), rows, height, gapX, gapY, scale,
	};
}
