import {at, range} from '../engine/arrays.js';
import {isSquare, type Card, type Cell} from '../engine/card.js';
import {faceOf, hasBalls} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import type {
	Align, Block, Box, Fitted, Page,
} from './blocks.js';
import {fitText} from './fit.js';
import type {Job} from './job.js';
import {inset, printableArea} from './paper.js';

/** Where the parts of one card go. */
type Slot = {readonly title: Box; readonly letters: Box; readonly grid: Box; readonly footer: Box};

function slotIn(area: Box, {set: {deck}}: Job): Slot {
	const {rows, columns} = deck.shape;
	const isTicket = !isSquare(deck.shape);
	const title = Math.min(area.width, area.height) * (isTicket ? 0.13 : 0.11);
	const footer = Math.max(15, title * 0.55);
	const letterRows = gameOf(deck).balls?.letters ? 0.75 : 0;
	const tallest = (area.height - title - footer) / (rows + letterRows);
	const cellWidth = Math.min(area.width / columns, tallest * (hasBalls(deck) && !isTicket ? 1.2 : 2.2));
	const cellHeight = Math.min(tallest, cellWidth * 1.3);
	const heights = [title, cellHeight * letterRows, cellHeight * rows, footer];
	const width = cellWidth * columns;
	let y = area.y + ((tallest - cellHeight) * (rows + letterRows) / 2);
	const boxes = heights.map(height => {
		y += height;
		return {
			x: area.x + ((area.width - width) / 2), y: y - height, width, height,
		};
	});
	return {
		title: at(boxes, 0), letters: at(boxes, 1), grid: at(boxes, 2), footer: at(boxes, 3),
	};
}

/** Square cards stand two abreast. Tickets are wide, and a page of six is one strip. */
function pageGrid({set: {deck: {shape}}, perPage, paper}: Job): {areas: Box[]; cuts: Block[]} {
	const page = printableArea(paper);
	const across = perPage > 2 && isSquare(shape) ? 2 : 1;
	const down = perPage / across;
	const width = page.width / across;
	const height = page.height / down;
	const areas = range(perPage).map(index => inset({
		x: page.x + ((index % across) * width), y: page.y + (Math.floor(index / across) * height), width, height,
	}, down > 3 ? 5 : 11));
	const cuts = [
		...range(across - 1, 1).map(column => ({...page, x: page.x + (column * width), width: 0})),
		...range(down - 1, 1).map(row => ({...page, y: page.y + (row * height), height: 0})),
	];
	return {areas, cuts: cuts.map(box => ({kind: 'cut', box}))};
}

/** Fits each item once, since every cell is the same size. */
function cellFitter({set: {deck}}: Job, grid: Box): (cell: Cell) => Fitted | undefined {
	const width = grid.width / deck.shape.columns;
	const height = grid.height / deck.shape.rows;
	const room = {width: width * 0.9, height: height * 0.9};
	const wordSize = Math.min(width / 4.2, height / 3);
	const longest = Math.max(...deck.items.slice(0, 1000).map(({length}) => length));
	// Numbers and other short answers, such as a times table's, can be large throughout.
	const size = hasBalls(deck) || longest <= 3 ? Math.min(width * 0.46, height * 0.62) : wordSize;
	const fitted = new Map<Cell, Fitted>([['free', fitText('FREE', room, wordSize, true)]]);
	return cell => {
		if (typeof cell === 'number' && !fitted.has(cell)) {
			fitted.set(cell, fitText(String(faceOf(deck, cell)), room, size));
		}

		return fitted.get(cell);
	};
}

function text(box: Box, content: Fitted, align: Align): Block {
	return {
		kind: 'text', box, content, align,
	};
}

/** The blocks that every card in this slot has. */
function fixedBlocks({set, title}: Job, slot: Slot): Block[] {
	const letters = gameOf(set.deck).balls?.letters ?? [];
	const width = slot.letters.width / letters.length;
	const note = [`Set ${set.code}`, set.goal && `Goal: ${set.goal.title}`].filter(Boolean).join('  ·  ');
	const noteBox = {...slot.footer, x: slot.footer.x + (slot.footer.width * 0.28), width: slot.footer.width * 0.72};
	return [
		text(slot.title, fitText(title, slot.title, slot.title.height * 0.62, true), 'center'),
		...letters.map((letter, column) => {
			const box = {...slot.letters, x: slot.letters.x + (column * width), width};
			return text(box, fitText(letter, box, box.height * 0.75, true), 'center');
		}),
		text(noteBox, fitText(note, noteBox, slot.footer.height * 0.55), 'right'),
	];
}

/** Lays the cards out a page at a time, so that none has to be kept. */
export function * cardPages(job: Job, cards: Iterable<Card>): Generator<Page> {
	const {areas, cuts} = pageGrid(job);
	const slots = areas.map(area => slotIn(area, job));
	const fixed = slots.map(slot => fixedBlocks(job, slot));
	const fitCell = cellFitter(job, at(slots, 0).grid);
	let page: Block[] = [];
	let number = 0;
	for (const card of cards) {
		const place = number++ % job.perPage;
		const {grid, footer} = at(slots, place);
		const numberBox = {...footer, width: footer.width * 0.28};
		page.push(
			...at(fixed, place),
			{
				kind: 'grid', box: grid, columns: job.set.deck.shape.columns, cells: card.map(cell => fitCell(cell)),
			},
			text(numberBox, fitText(`Card ${number}`, numberBox, footer.height * 0.66, true), 'left'),
		);
		if (place === job.perPage - 1 || number === job.set.count) {
			yield [...cuts, ...page];
			page = [];
		}
	}
}

/** The longest item as it is fitted to a cell, where it is likely to be the smallest text. */
export function smallestText(job: Job): Fitted | undefined {
	const {items} = job.set.deck;
	const longest = range(items.length).sort((a, b) => at(items, b).length - at(items, a).length);
	return cellFitter(job, slotIn(at(pageGrid(job).areas, 0), job).grid)(at(longest, 0));
}
