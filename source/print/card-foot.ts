import {isSquare} from '../engine/card.js';
import type {CardSet} from '../engine/sets/card-set.js';
import {text, type Block, type Box} from './blocks.js';
import {splitLeft, splitTop} from './boxes.js';
import {goalBlocks} from './card-goal.js';
import {fitText} from './fit.js';
import {measure} from './fonts.js';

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
