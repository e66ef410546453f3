import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import type {Shape} from '../../engine/card.js';
import type {Goal} from '../../engine/goals/goal.js';
import {theme} from '../theme.js';

type Props = {readonly goal: Goal; readonly shape: Shape; readonly hasLabel?: boolean; readonly isTight?: boolean};

export function pictureWidth({columns}: Shape, isTight = false): number {
	return isTight ? columns : (columns * 2) - 1;
}

/** The first of a goal's forms, in a row of text for each row of the card. */
export const GoalPicture = memo(({goal, shape, hasLabel, isTight}: Props): ReactNode => {
	const cells = new Set(goal.forms[0]?.cells);
	const rows = range(shape.rows).map(row => range(shape.columns, row * shape.columns).map(cell => cells.has(cell) ? '●' : '·').join(isTight ? '' : ' '));
	return (
		<Box flexDirection='column' flexShrink={0} alignItems='center'>
			<Text>{rows.join('\n')}</Text>
			{hasLabel ? <Text {...theme.quiet}>goal</Text> : null}
		</Box>
	);
});
