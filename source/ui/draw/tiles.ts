import {at, chunk, range} from '../../engine/arrays.js';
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

/** A tile's lines, with the gap above it. An underline stands in for a rule where there is no row to spare. */
export function drawTile({lines, style}: Tile, position: number, {widths, rows, height, gapY}: Grid, theme: Theme): string[] {
	const width = at(widths, position % widths.length);
	const isUnderlined = !theme.page && !gapY && height > 1 && position < (rows - 1) * widths.length;
	const top = Math.floor((height - lines.length) / 2);
	const body = range(height).map(line => paint(isUnderlined && line === height - 1 ? {...style, underline: true} : style, centre(lines[line - top] ?? '', width)));
	// Half a row makes a gutter as tall as it is wide.
	const above = (): string => theme.page ? edge(theme.hasBlocks ? style : {}, '▄', width) : paint(theme.faint, '─'.repeat(width));
	return gapY ? [above(), ...body] : body;
}

/** Drawn tiles, in reading order, as lines of text. */
export function joinTiles(drawn: ReadonlyArray<readonly string[]>, {widths, height, gapX, gapY}: Grid, theme: Theme): string[] {
	const gap = (rule: string): string => theme.page ? ' '.repeat(gapX) : paint(theme.faint, rule.repeat(gapX));
	const [between, crossing, top] = [gap('│'), gap('┼'), gap('┬')];
	return chunk(drawn, widths.length).flatMap((tiles, row) =>
		range(height + gapY).map(line => tiles.map(tile => tile[line]).join(line >= gapY ? between : (row === 0 ? top : crossing))));
}

export function drawTiles(tiles: readonly Tile[], grid: Grid, theme: Theme): string[] {
	return joinTiles(tiles.map((tile, position) => drawTile(tile, position, grid, theme)), grid, theme);
}
