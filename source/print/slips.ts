import {
	at, chunk, range, sum,
} from '../engine/arrays.js';
import {hasBalls, type Deck} from '../engine/deck.js';
import {
	heightOf, text, type Block, type Box, type Fitted, type Size,
} from './blocks.js';
import {
	centred, cut, stacked, tiles,
} from './boxes.js';
import {callersPage, entriesOf, type Entry} from './callers.js';
import {sharedSize} from './faces.js';
import {fitText} from './fit.js';
import type {Job} from './job.js';

const padding = 7;
const gap = 3;
const pictureSize = 34;
const leastHeight = 56;
const clueSize = 11;

/** `heights` are those of the picture, which may be 0, and then of each text. */
type Slip = {readonly picture: string; readonly texts: readonly Fitted[]; readonly heights: readonly number[]};

/** One slip an answer, whatever its clues, so that none is drawn twice. `room` is the most that a slip may grow to. */
function slipOf({picture, words, clues}: Entry, room: Size, size: number): Slip {
	const share = {...room, height: (room.height - pictureSize) / (clues.length + 1)};
	const spacing = Math.min(gap, share.height / 4);
	const each = {...share, height: share.height - spacing};
	const texts = [...clues.map(clue => fitText(clue, each, clueSize)), ...(words ? [fitText(words, each, size, true)] : [])];
	return {picture, texts, heights: [picture ? pictureSize : 0, ...texts.map(content => heightOf(content) + spacing)]};
}

function slipBlocks({picture, texts, heights}: Slip, box: Box): Block[] {
	const parts = stacked(centred(box, box.width - (padding * 2), sum(heights)), heights);
	const words = texts.map((content, index) => text(at(parts, index + 1), content, 'center'));
	return picture ? [{kind: 'picture', emoji: picture, box: centred(at(parts, 0), pictureSize, pictureSize)}, ...words] : words;
}

function cutsRound(row: Box, across: number): Block[] {
	const sides = range(across + 1).map(column => ({...row, x: row.x + (column * row.width / across), width: 0}));
	return [...sides, {...row, y: row.y + row.height, height: 0}].map(line => cut(line));
}

function slipsOf(deck: Deck, body: Box): {slips: Slip[]; across: number} {
	const across = Math.round(body.width / (hasBalls(deck) ? 85 : (deck.clues ? 180 : 130)));
	const room = {width: (body.width / across) - (padding * 2), height: body.height - (padding * 2)};
	const entries = entriesOf(deck);
	const most = hasBalls(deck) ? 28 : (deck.clues ? clueSize : 15);
	const size = sharedSize(entries.slice(0, 2000).map(({words}) => fitText(words, {...room, height: leastHeight}, most, true).size));
	return {across, slips: entries.map(entry => slipOf(entry, room, size))};
}

/** Slips are of one size, so that none can be told by touch. Only a row with a very long one is taller. */
export function * slipPages(job: Job): Generator<Block[]> {
	const {heading, body} = callersPage(job, 'Caller\'s slips', `Set ${job.set.code}. Cut along the dashed lines, and draw the slips from a hat.`);
	const {slips, across} = slipsOf(job.set.deck, body);
	const needed = ({heights}: Slip): number => sum(heights) + (padding * 2);
	const heights = slips.map(slip => needed(slip)).sort((a, b) => a - b);
	const usual = Math.max(leastHeight, heights.findLast(height => height <= at(heights, Math.floor(heights.length / 2)) * 2) ?? 0);
	const top = [...heading, cut({...body, height: 0})];
	let page = [...top];
	let used = 0;
	for (const row of chunk(slips, across)) {
		const height = Math.max(usual, ...row.map(slip => needed(slip)));
		if (used > 0 && used + height > body.height) {
			yield page;
			[page, used] = [[...top], 0];
		}

		const box = {...body, y: body.y + used, height};
		const places = tiles(box, across, 1);
		page.push(...cutsRound(box, across), ...row.flatMap((slip, index) => slipBlocks(slip, at(places, index))));
		used += height;
	}

	yield page;
}
