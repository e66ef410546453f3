import {range, sum} from '../engine/arrays.js';
import type {Block, Box} from './blocks.js';

export function inset({x, y, width, height}: Box, by: number): Box {
	return {
		x: x + by, y: y + by, width: width - (by * 2), height: height - (by * 2),
	};
}

/** The top of a box, and the rest. */
export function splitTop(box: Box, height: number): [Box, Box] {
	return [{...box, height}, {...box, y: box.y + height, height: box.height - height}];
}

/** The left of a box, and the rest. */
export function splitLeft(box: Box, width: number): [Box, Box] {
	return [{...box, width}, {...box, x: box.x + width, width: box.width - width}];
}

export function centred(box: Box, width: number, height: number): Box {
	return {
		x: box.x + ((box.width - width) / 2), y: box.y + ((box.height - height) / 2), width, height,
	};
}

/** Equal shares, in reading order. */
export function tiles(box: Box, across: number, down: number): Box[] {
	const [width, height] = [box.width / across, box.height / down];
	return range(across * down).map(index => ({
		x: box.x + ((index % across) * width), y: box.y + (Math.floor(index / across) * height), width, height,
	}));
}

/** Boxes of these heights, one under another from the top of `box`. */
export function stacked(box: Box, heights: readonly number[]): Box[] {
	return heights.map((height, index) => ({...box, y: box.y + sum(heights.slice(0, index)), height}));
}

/** The lines between the tiles of a box. */
export function linesBetween(box: Box, across: number, down: number): Box[] {
	return [
		...tiles(box, across, 1).slice(1).map(column => ({...column, width: 0})),
		...tiles(box, 1, down).slice(1).map(row => ({...row, height: 0})),
	];
}

export const cut = (box: Box): Block => ({kind: 'cut', box});
