import {at, range} from '../../engine/arrays.js';
import {centre} from '../../text/width.js';
import type {Grid} from '../layout/grid.js';
import type {Style, Theme} from '../theme.js';
import {edge, paint} from './paint.js';

export type Tile = {readonly lines: readonly string[]; readonly style: Style};

/** Which of two shades a cell has. With gutters all round, one is enough. */
export function shadeOf({widths, gapX, gapY}: Grid, position: number): 0 | 1 {
	const [row, column] = [Math.floor(position / widths.length), position % widths.length];
	return (gapX && gapY) || (row + column) % 2 === 0 ? 0 : 1;
}

function gapAbove(tiles: readonly Tile[], {widths, gapX}: Grid, theme: Theme, row: number): string {
	if (!theme.page) {
		return paint(theme.faint, widths.map(width => '─'.repeat(width)).join((row === 0 ? '┬' : '┼').repeat(gapX)));
	}

	// Half a row makes a gutter as tall as it is wide.
	return tiles.map(({style}, column) => edge(theme.hasBlocks ? style : {}, '▄', at(widths, column))).join(' '.repeat(gapX));
}

/** Tiles in reading order, as lines of text. */
export function drawTiles(all: readonly Tile[], grid: Grid, theme: Theme): string[] {
	const {widths, rows, height, gapX, gapY} = grid;
	const between = theme.page ? ' '.repeat(gapX) : paint(theme.faint, '│'.repeat(gapX));
	return range(rows).flatMap(row => {
		const tiles = all.slice(row * widths.length, (row + 1) * widths.length);
		// An underline stands in for a rule where there is no row to spare.
		const underlined = !theme.page && !gapY && height > 1 && row < rows - 1 ? height - 1 : undefined;
		const lines = range(height).map(line => tiles.map(({lines, style}, column) => {
			const text = centre(lines[line - Math.floor((height - lines.length) / 2)] ?? '', at(widths, column));
			return paint(line === underlined ? {...style, underline: true} : style, text);
		}).join(between));
		return gapY ? [gapAbove(tiles, grid, theme, row), ...lines] : lines;
	});
}
