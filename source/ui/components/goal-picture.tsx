import type {ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import {cellCount, type Shape} from '../../engine/card.js';
import type {Goal} from '../../engine/goals/goal.js';
import type {Size} from '../../terminal/use-window-size.js';
import {paint} from '../draw/paint.js';
import {drawTiles} from '../draw/tiles.js';
import {numberGrid} from '../layout/number-grid.js';
import {nth, useTheme, type Theme} from '../theme.js';
import {Lines} from './lines.js';

type Pictured = {readonly goal: Goal; readonly shape: Shape};

/** Whether each cell is in the first of a goal's forms. */
function cellsOf({goal, shape}: Pictured): boolean[] {
	return range(cellCount(shape)).map(cell => goal.forms[0]?.cells.includes(cell) ?? false);
}

/** A row of text for each row of the card. */
export function smallGoal(pictured: Pictured, theme: Theme): string[] {
	const {rows, columns} = pictured.shape;
	const dots = cellsOf(pictured).map(isIn => isIn ? paint(theme.call, '■') : paint(theme.faint, '·'));
	return range(rows).map(row => dots.slice(row * columns, (row + 1) * columns).join(' '));
}

/** An empty card with the goal marked on it. */
export function GoalPicture({size, ...pictured}: Pictured & {readonly size: Size}): ReactNode {
	const theme = useTheme();
	const {rows, columns} = pictured.shape;
	const pitch = Math.min(3, Math.floor(size.height / rows));
	const width = Math.min(pitch > 2 ? 6 : 4, Math.floor((size.width + 1) / columns) - 1);
	if (pitch < 2 || width < 2 || !theme.page) {
		return <Lines lines={smallGoal(pictured, theme)}/>;
	}

	const grid = {
		...numberGrid(pictured.shape, size, theme), widths: range(columns).fill(width), height: pitch - 1, gapX: 1, gapY: 1,
	} as const;
	return <Lines lines={drawTiles(cellsOf(pictured).map(isIn => ({lines: [], style: isIn ? nth(theme.seats, 0).bright : theme.tiles[0]})), grid, theme)}/>;
}
