import {at, sum} from '../engine/arrays.js';
import {
	heightOf, text, type Block, type Box,
} from './blocks.js';
import {splitLeft, stacked} from './boxes.js';
import {fitText} from './fit.js';
import {measure} from './fonts.js';
import type {Job} from './job.js';

function nameLine(box: Box, size: number): Block[] {
	const [label, line] = splitLeft({...box, y: box.y + (box.height * 0.8) - (size * 1.1), height: size * 1.3}, measure('Name ', false) * size * 1.1);
	return [text(label, fitText('Name', label, size), 'left'), {kind: 'rule', box: {...line, y: box.y + (box.height * 0.8), height: 0}}];
}

/** What stands over the grid, from the top of `area`. `size` is that of a card's small print. */
export function headIn(area: Box, {title, hasNameLine, instructions}: Job, size: number): {blocks: Block[]; height: number} {
	// A wide card has no height to spare, and room for a name beside its title.
	const isShared = Boolean(hasNameLine && title) && area.width > area.height;
	const align = isShared ? 'left' : 'center';
	const isLow = area.height < size * 20;
	const titleSize = size * (isLow ? 1.5 : 2.1);
	const note = instructions ? fitText(instructions, {...area, height: Math.max(size * 2.5, area.height * 0.1)}, size) : undefined;
	const heights = [title ? titleSize * 1.5 : 0, note ? heightOf(note) + (size * 0.5) : 0, hasNameLine && !isShared ? size * 2.8 : 0];
	const rows = stacked(area, heights);
	const [titleBox, beside] = splitLeft(at(rows, 0), area.width * (isShared ? 0.56 : 1));
	const nameBox = isShared ? splitLeft(beside, size)[1] : at(rows, 2);
	return {
		height: sum(heights),
		blocks: [
			...(title ? [text(titleBox, fitText(title, titleBox, titleSize, true), align, true)] : []),
			...(note ? [text({...at(rows, 1), height: heightOf(note)}, note, align)] : []),
			...(hasNameLine ? nameLine(nameBox, size) : []),
		],
	};
}
