import {Box, Text} from 'ink';
import {useRef, type ReactNode} from 'react';
import type {Shape} from '../../engine/card.js';
import type {Deck} from '../../engine/deck.js';
import type {Goal} from '../../engine/goals/goal.js';
import {contestOf} from '../../engine/odds/contest.js';
import {aboutCalls} from '../../text/messages.js';
import {centre} from '../../text/width.js';
import {fit} from '../../text/wrap.js';
import {useResult} from '../hooks/use-result.js';
import {useServices} from '../services.js';
import {theme} from '../theme.js';
import {GoalPicture} from './goal-picture.js';
import {cursorOf, Menu, type MenuProps} from './menu.js';

type Contenders = {readonly deck: Deck; readonly cards: number};

function GameLength({deck, cards, goal}: Contenders & {readonly goal: Goal}): ReactNode {
	// Only the first counts: the wizard makes its decks and goals afresh on each render, but they stay the same during a question.
	const {current: contest} = useRef(contestOf(deck, goal, cards, true));
	const mean = useResult(useServices().meanCalls, contest);
	return mean === undefined ? '' : aboutCalls(mean);
}

type Props = MenuProps & {
	readonly shape: Shape;
	/** Who would play, if that is known, for the odds beside each goal. */
	readonly contenders?: Contenders;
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
export function GoalMenu({shape, contenders, ...menu}: Props): ReactNode {
	const {size, choices} = menu;
	const shown = choices[cursorOf(menu)]?.goal;
	return (
		<Box>
			<Menu
				{...menu}
				size={{...size, width: size.width - previewWidth}}
				renderHint={({goal}) => contenders && goal ? <GameLength {...contenders} goal={goal}/> : ''}
			/>
			{shown ? <Preview goal={shown} shape={shape} height={size.height}/> : null}
		</Box>
	);
}
