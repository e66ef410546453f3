import {at, range} from '../engine/arrays.js';
import {hasBalls, type Deck} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import {stripControls} from '../text/clean.js';
import {count} from '../text/phrases.js';
import {
	lineHeight, type Block, type Box, type Page,
} from './blocks.js';
import {fitText} from './fit.js';
import {canEmbed, measure} from './fonts.js';
import type {Job} from './job.js';
import {inset, printableArea} from './paper.js';
import {fileOption} from './shell.js';

const headingHeight = 64;
const entrySize = 10;
const entryGap = 5;
const tickWidth = 14;

function heading({set, title, goalFile}: Job, area: Box): Block[] {
	const goal = fileOption('goal', goalFile !== undefined && canEmbed(stripControls(goalFile)) ? goalFile : set.goal?.name);
	const lines = [
		{text: `Caller's check sheet: ${title}`, size: 16, top: 0},
		{text: `Set ${set.code}, ${count(set.count, 'card')}. To check a card by its number, run: bingo host ${set.code}${goal}`, size: 9, top: 26},
	];
	return lines.map(({text, size, top}) => {
		const box = {...area, y: area.y + top, height: 26};
		return {
			kind: 'text', box, align: 'left', content: fitText(text, box, size, top === 0),
		};
	});
}

/** A column for each letter, or rows of ten. */
function ballBoard(deck: Deck, area: Box): Block {
	const columns = gameOf(deck).balls?.letters?.length;
	const rows = deck.items.length / (columns ?? 10);
	const names = columns ? range(deck.items.length).map(cell => at(deck.items, ((cell % columns) * rows) + Math.floor(cell / columns))) : deck.items;
	const box = {...area, height: Math.min(area.height, rows * 54)};
	return {
		kind: 'grid', box, columns: columns ?? 10, cells: names.map(name => fitText(name, box, 18)),
	};
}

function entriesOf({items, clues}: Deck): string[] {
	const {compare} = new Intl.Collator('en', {numeric: true});
	return items.map((item, index) => clues ? `${at(clues, index)} → ${item}` : item).sort(compare);
}

/** Every item beside a box to tick, in alphabetical columns. */
function * wordPages(deck: Deck, area: Box): Generator<Block[]> {
	const entries = entriesOf(deck);
	const widths = entries.map(entry => (measure(entry, false) * entrySize) + (tickWidth * 2)).sort((a, b) => a - b);
	const columns = Math.max(1, Math.min(4, Math.floor(area.width / at(widths, Math.floor(widths.length * 0.9)))));
	const width = area.width / columns;
	const perColumn = Math.ceil(entries.length / columns);
	const room = {width: width - (tickWidth * 1.5), height: area.height};
	const tick = fitText('☐', room, entrySize);
	let page: Block[] = [];
	let [column, inColumn, y] = [0, 0, 0];
	for (const entry of entries) {
		const content = fitText(entry, room, entrySize);
		const height = content.lines.length * content.size * lineHeight;
		if (y + height > area.height || inColumn === perColumn) {
			[column, inColumn, y] = [column + 1, 0, 0];
		}

		if (column === columns) {
			yield page;
			[page, column] = [[], 0];
		}

		const corner = {x: area.x + (column * width), y: area.y + y};
		page.push(
			{
				kind: 'text', align: 'left', content: tick, box: {...corner, width: tickWidth, height: entrySize * lineHeight},
			},
			{
				kind: 'text', align: 'left', content, box: {
					...corner, x: corner.x + tickWidth, width: room.width, height,
				},
			},
		);
		y += height + entryGap;
		inColumn++;
	}

	yield page;
}

export function * checkSheet(job: Job): Generator<Page> {
	const {deck} = job.set;
	const area = inset(printableArea(job.paper), 11);
	const body = {...area, y: area.y + headingHeight, height: area.height - headingHeight};
	for (const blocks of hasBalls(deck) ? [[ballBoard(deck, body)]] : wordPages(deck, body)) {
		yield [...heading(job, area), ...blocks];
	}
}
