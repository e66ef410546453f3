import {at, range} from '../engine/arrays.js';
import {isSquare} from '../engine/card.js';
import type {Block, Size} from './blocks.js';
import {
	cut, inset, linesBetween, tiles,
} from './boxes.js';
import {sampleOf, typeFor, type Type} from './faces.js';
import type {Job} from './job.js';
import {papers, printableArea} from './paper.js';
import {slotIn, type Slot} from './slot.js';

type Arrangement = {readonly sheet: Size; readonly isTurned: boolean; readonly slots: readonly Slot[]; readonly cuts: readonly Block[]};

/** How every page of a set lies, and where its cards go. */
export type Layout = Arrangement & {readonly type: Type};

// An upright page is the less surprising, so turning it has to gain this much.
const worthTurning = 1.04;
// Of a cell's height. Any wider, and a card looks like a table.
const widestCell = 2.6;

function arrange(job: Job, isTurned: boolean, across: number): Arrangement {
	const {width, height} = papers[job.paper];
	const sheet = isTurned ? {width: height, height: width} : {width, height};
	const page = printableArea(sheet);
	const down = job.perPage / across;
	const gap = job.perPage === 1 ? 4 : (down > 3 ? 5 : 10);
	return {
		sheet, isTurned, slots: tiles(page, across, down).map(share => slotIn(inset(share, gap), job)), cuts: linesBetween(page, across, down).map(line => cut(line)),
	};
}

function arrangementsOf(job: Job): Arrangement[] {
	// Six tickets are one strip, which is played down the page.
	if (!isSquare(job.set.deck.shape) && job.perPage === 6) {
		return [arrange(job, false, 1)];
	}

	const abreast = range(3, 1).filter(across => job.perPage % across === 0 && job.perPage / across <= 4);
	return [false, true].flatMap(isTurned => abreast.map(across => arrange(job, isTurned, across)));
}

function chooseLayout(job: Job): Layout {
	const {deck} = job.set;
	const scored = arrangementsOf(job).map(arrangement => {
		const {cell} = at(arrangement.slots, 0);
		const {size, smallest, picture, whole} = typeFor(deck, cell, sampleOf(deck, 100));
		const flatness = Math.max(1, cell.width / cell.height / widestCell);
		const scale = Math.sqrt(Math.sqrt(size * smallest) * (picture || size));
		return {arrangement, score: scale * (1 + (whole ** 2)) / (flatness ** 2) / (arrangement.isTurned ? worthTurning : 1)};
	});
	const {arrangement} = at(scored.sort((a, b) => b.score - a.score), 0);
	return {...arrangement, type: typeFor(deck, at(arrangement.slots, 0).cell, sampleOf(deck, 2000))};
}

const chosen = new WeakMap<Job, Layout>();

/** Of all the ways to share out the sheet, the one with the largest type and pictures, and the fewest broken words. */
export function layoutOf(job: Job): Layout {
	const layout = chosen.get(job) ?? chooseLayout(job);
	chosen.set(job, layout);
	return layout;
}
