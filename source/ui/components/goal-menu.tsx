import {Box, Text} from 'ink';
import {useRef, type ReactNode} from 'react';
import type {Shape} from '../../engine/card.js';
import type {Goal} from '../../engine/goals/goal.js';
import type {Contest} from '../../engine/odds/contest.js';
import {aboutCalls} from '../../wording/round.js';
import {centre} from '../../text/width.js';
import {fit} from '../../text/wrap.js';
import {useResult} from '../hooks/use-result.js';
import {useServices} from '../services.js';
import {theme} from '../theme.js';
import {GoalPicture} from './goal-picture.js';
import {cursorOf, Menu, type MenuProps} from './menu.js';

function GameLength(props: {readonly contest: Contest}): ReactNode {
	// Only the first counts: the wizard makes it afresh on each render, but it stays the same during a question.
	const {current: contest} = useRef(props.contest);
	const mean = useResult(useServices().meanCalls, contest);
	return mean === undefined ? '' : aboutCalls(mean);
}

type Props = MenuProps & {
	readonly shape: Shape;
	/** The game that a goal would make, if that is known, for the odds beside it. */
	readonly contestFor?: (goal: Goal) => Contest | undefined;
};

const previewWidth = 18;

function Preview({goal, shape, height}: {readonly goal: Goal; readonly shape: Shape; readonly height: number}): ReactNode {
	const lines = fit(goal.summary, previewWidth, height - shape.rows - 1);
	return (
		<Box flexDirection='column' alignItems='center' gap={1} width={previewWidth}>
			<GoalPicture goal={goal} shape={shape}/>
			<Text {...theme.quiet}>{lines.map(line => centre(line, previewWidth)).join('\n')}</Text>
		</Box>
	);
}

/** The goals, beside a picture of the highlighted one. */
export function GoalMenu({shape, contestFor, ...menu}: Props): ReactNode {
	const {size, choices} = menu;
	const shown = choices[cursorOf(menu)]?.goal;
	return (
		<Box>
			<Menu
				{...menu}
				size={{...size, width: size.width - previewWidth}}
				renderHint={({goal}) => {
					const contest = goal && contestFor?.(goal);
					return contest ? <GameLength contest={contest}/> : '';
				}}
			/>
			{shown ? <Preview goal={shown} shape={shape} height={size.height}/> : null}
		</Box>
	);
}
