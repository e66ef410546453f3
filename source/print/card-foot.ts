import {at, range} from '../engine/arrays.js';
import {cellCount, isSquare, type Shape} from '../engine/card.js';
import type {Form, Goal} from '../engine/goals/goal.js';
import type {CardSet} from '../engine/sets/card-set.js';
import {text, type Block, type Box} from './blocks.js';
import {splitLeft, splitTop} from './boxes.js';
import {fitText} from './fit.js';
import {measure} from './fonts.js';

/** The first, the middle and the last, which for a line are a row, a column and a diagonal. */
function examplesOf({forms}: Goal): Form[] {
	return [...new Set([0, Math.floor(forms.length / 2), forms.length - 1])].map(index => at(forms, index));
}

function goalWords({title, summary, forms}: Goal): string {
	return forms.length > 1 ? `Goal: ${title} (${summary})` : `Goal: ${title}`;
}

function goalBlocks(goal: Goal, shape: Shape, box: Box, size: number): Block[] {
	const forms = examplesOf(goal);
	const width = box.height * shape.columns / shape.rows;
	const gap = Math.max(box.height, width) * 0.18;
	const [words, drawn] = splitLeft(box, box.width - (forms.length * (width + gap)));
	return [
		text(words, fitText(goalWords(goal), words, size), 'right'),
		...forms.map(({cells}, index): Block => ({
			kind: 'diagram',
			box: {...drawn, x: drawn.x + gap + (index * (width + gap)), width},
			columns: shape.columns,
			cells: range(cellCount(shape)).map(cell => cells.includes(cell)),
		})),
	];
}

/** A square card's diagrams are two lines tall, so its code goes under its number. */
const isTall = ({goal, deck}: CardSet): boolean => goal !== undefined && isSquare(deck.shape);

/** `size` is that of a card's small print. */
export const footHeight = (set: CardSet, size: number): number => size * (isTall(set) ? 3.7 : 2.2);

/** What stands under the grid: the same on every card, but for its number. */
export function footIn(area: Box, set: CardSet, size: number): (card: number) => Block[] {
	const [, box] = splitTop(area, size * 0.5);
	const code = `Set ${set.code}`;
	const numberSize = size * 1.35;
	const numberWidth = (measure(`Card ${set.count}`, true) * numberSize * 1.05) + size;
	const codeSize = size * 0.9;
	const codeWidth = (measure(code, false) * codeSize * 1.05) + (size / 2);
	const [names, rest] = splitLeft(box, set.goal ? (isTall(set) ? Math.max(numberWidth, codeWidth) : numberWidth + codeWidth) : box.width);
	const [numberBox, codeBox] = isTall(set) ? splitTop(names, box.height * 0.6) : splitLeft(names, numberWidth);
	const fixed = [
		text(codeBox, fitText(code, codeBox, codeSize), set.goal ? 'left' : 'right'),
		...(set.goal ? goalBlocks(set.goal, set.deck.shape, rest, size) : []),
	];
	return card => [text(numberBox, fitText(`Card ${card}`, numberBox, numberSize, true), 'left', true), ...fixed];
}
