import {at, range} from '../../engine/arrays.js';
import {centre} from '../../text/width.js';
import type {Grid} from '../layout/grid.js';
import type {Style, Theme} from '../theme.js';
import {edge, paint} from './paint.js';

export type Tile = {readonly lines: readonly string[]; readonly style: Style};

/** Shades alternate where gutters do not part the cells. A mini has no words to part. */
export function shadeOf({kind, widths, gapX, gapY}: Grid, position: number, {tiles}: Theme): Style {
	const [row, column] = [Math.floor(position / widths.length), position % widths.length];
	return (gapX && gapY) || kind === 'mini' ? tiles[0] : at(tiles, 1 + ((row + column) % 2));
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
