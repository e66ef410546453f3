import type {Shape} from '../card.js';
import {markedCells} from './drawing.js';
import {
	fourCorners, fullCard, singleLine, twoLines, type Form, type Goal,
} from './goal.js';
import {columns, diagonals, rows} from './lines.js';
import {patterns} from './patterns.js';

/** The goals of a square card. What counts as a line is up to the game. */
export function squareGoals(shape: Shape, lines: readonly Form[], lineSummary: string): Goal[] {
	const anyLine: Goal = {
		name: 'any-line',
		title: 'Line or Diagonal',
		summary: 'a row, a column or a diagonal',
		forms: [...rows(shape), ...columns(shape), ...diagonals(shape)],
	};
	const drawn = patterns.map(({drawings, ...pattern}) => ({
		...pattern,
		forms: drawings
			.map(drawing => drawing.split(' '))
			.filter(drawing => drawing.length === shape.rows)
			.map(drawing => ({name: `the ${pattern.title} pattern`, cells: markedCells(drawing)})),
	}));
	return [singleLine(lines, lineSummary), fourCorners(shape), fullCard(shape), anyLine, twoLines(lines), ...drawn.filter(goal => goal.forms.length > 0)];
}
