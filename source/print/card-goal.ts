import {at, range} from '../engine/arrays.js';
import {cellCount, type Shape} from '../engine/card.js';
import type {Form, Goal} from '../engine/goals/goal.js';
import {text, type Block, type Box} from './blocks.js';
import {
	centred, splitLeft, splitTop, tiles,
} from './boxes.js';
import {fitText} from './fit.js';

// Of the width, the most that diagrams may take from the goal's name.
const drawnShare = 0.6;
const spacing = 1.18;

/** Every form if there are few. Else the first, the middle and the last, which for a line are a row, a column and any diagonal. */
function examplesOf({forms}: Goal): readonly Form[] {
	if (forms.length <= 4) {
		return forms;
	}

	const [first, middle, last] = [at(forms, 0), at(forms, Math.floor(forms.length / 2)), at(forms, forms.length - 1)];
	const outline = ({cells}: Form): string => cells.map(cell => cell - Math.min(...cells)).join(' ');
	return outline(middle) === outline(last) ? [first, middle] : [first, middle, last];
}

/** A few diagrams cannot show every way to win, so the summary goes with them, on a line of its own if there is one. */
function goalWords({title, summary, forms}: Goal, box: Box, size: number): Block[] {
	const name = `Goal: ${title}`;
	if (forms.length === 1 || box.height < size * 3) {
		return [text(box, fitText(forms.length === 1 ? name : `${name} (${summary})`, box, size), 'right')];
	}

	const [top, bottom] = splitTop(box, size * 1.3);
	return [text(top, fitText(name, top, size), 'right'), text(bottom, fitText(summary, bottom, size * 0.9), 'right')];
}

/** The goal's name, and as many of its diagrams as there is room for. */
export function goalBlocks(goal: Goal, shape: Shape, box: Box, size: number): Block[] {
	const room = box.width * drawnShare;
	const width = Math.min(box.height * shape.columns / shape.rows, room / spacing);
	const forms = examplesOf(goal).slice(0, Math.max(1, Math.floor(room / (width * spacing))));
	const [words, drawn] = splitLeft(box, box.width - (forms.length * width * spacing));
	return [
		...goalWords(goal, words, size),
		...tiles(drawn, forms.length, 1).map((place, index): Block => ({
			kind: 'diagram',
			box: centred(splitLeft(place, place.width - width)[1], width, width * shape.rows / shape.columns),
			columns: shape.columns,
			cells: range(cellCount(shape)).map(cell => at(forms, index).cells.includes(cell)),
		})),
	];
}
