import {at, clamp} from '../engine/arrays.js';
import {gameOf} from '../engine/games/index.js';
import {
	text, type Block, type Box, type Size,
} from './blocks.js';
import {centred, stacked, tiles} from './boxes.js';
import {footHeight, footIn} from './card-foot.js';
import {headIn} from './card-head.js';
import {fitText} from './fit.js';
import type {Job} from './job.js';

/** One card's place on a page. */
export type Slot = {readonly head: readonly Block[]; readonly grid: Box; readonly cell: Size; readonly foot: (card: number) => Block[]};

// Of a cell's width. Any taller, and a row no longer reads as a row.
const tallestCell = 1.7;

export function slotIn(area: Box, job: Job): Slot {
	const {rows, columns} = job.set.deck.shape;
	const letters = gameOf(job.set.deck).balls?.letters ?? [];
	const small = clamp(Math.sqrt(area.width * area.height) / 42, 7, 14);
	const letterRows = letters.length > 0 ? 0.7 : 0;
	const head = headIn(area, job, small);
	const foot = footHeight(job.set, small);
	const width = area.width / columns;
	const height = Math.min((area.height - head.height - foot) / (rows + letterRows), width * tallestCell);
	const card = centred(area, area.width, head.height + (height * (rows + letterRows)) + foot);
	const parts = stacked(card, [head.height, height * letterRows, height * rows, foot]);
	const letterBlocks = tiles(at(parts, 1), letters.length, 1).map((box, column) => text(box, fitText(at(letters, column), box, Math.min(box.height * 0.82, width * 0.7), true), 'center', true));
	return {
		head: [...headIn({...area, y: card.y}, job, small).blocks, ...letterBlocks],
		grid: at(parts, 2),
		cell: {width, height},
		foot: footIn(at(parts, 3), job.set, small),
	};
}
