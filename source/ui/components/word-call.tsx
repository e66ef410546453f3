import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import {callOf} from '../../engine/deck.js';
import type {Round} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {padEnd, truncate, widthOf} from '../../text/width.js';
import {fit} from '../../text/wrap.js';
import {drawCall} from '../draw/call.js';
import {paint} from '../draw/paint.js';
import type {Scene} from '../state.js';
import {callText, winText} from '../status.js';
import {useTheme, type Theme} from '../theme.js';
import {Celebration} from './celebration.js';
import {smallGoal} from './goal-picture.js';
import {Lines} from './lines.js';
import {Opening} from './opening.js';

const widestSide = 30;
const leastSide = 12;
const summaryWidth = 12;

function earlierCalls({setup: {deck}, calls}: Round, {width, height}: Size, theme: Theme): string[] {
	const earlier = [...calls.butLast().takeLast(Math.max(1, Math.min(height, 5) - 1 - Number(height > 3)))].reverse();
	const lines = earlier.map(item => paint(theme.quiet, truncate(callOf(deck, item), width)));
	return earlier.length > 0 && width >= leastSide ? [...(height > 1 ? [paint(theme.faint, 'Before')] : []), ...lines] : [];
}

function goalCorner({goal, setup: {deck: {shape}}}: Round, {width, height}: Size, theme: Theme): string[] {
	const picture = height >= shape.rows && width >= shape.columns * 2 ? smallGoal({goal, shape}, theme) : [];
	const room = Math.min(picture.length > 0 ? summaryWidth : width, width - widthOf(picture[0] ?? '') - 2);
	const words = room >= summaryWidth && height > 2 ? [paint(theme.faint, 'Goal'), ...fit(goal.summary, room, Math.min(3, height - 1)).map(line => paint(theme.quiet, line))] : [];
	const [rows, used] = [Math.max(picture.length, words.length), Math.max(0, ...words.map(line => widthOf(line)))];
	return range(rows).map(row => padEnd(words[row - Math.floor((rows - words.length) / 2)] ?? '', used + (picture.length > 0 && used > 0 ? 2 : 0)) + (picture[row] ?? ''));
}

/** The latest call, as large as it fits. The calls before it and the goal have what it leaves at the sides. */
export function WordCall({scene, size}: {readonly scene: Scene; readonly size: Size}): ReactNode {
	const theme = useTheme();
	const {round} = scene.game.match;
	const [win, call] = [winText(round), callText(scene)];
	if (win) {
		return <Celebration key={round.wins.length} text={win} size={size}/>;
	}

	const lines = call === undefined ? [] : drawCall(call, {...size, width: size.width - 2}, theme);
	const middle = call === undefined ? Math.min(size.width - 2, 66) : widthOf(lines[0] ?? '');
	const left = Math.floor((size.width - middle) / 2);
	const side = {width: Math.min(widestSide, left - 3), height: size.height};
	return (
		<Box flexShrink={0} alignItems='center' {...size}>
			<Box flexShrink={0} paddingLeft={1} width={left}><Lines lines={earlierCalls(round, side, theme)}/></Box>
			{call === undefined ? <Opening scene={scene} size={{...size, width: middle}}/> : <Lines lines={lines}/>}
			<Box flexGrow={1} justifyContent='flex-end' paddingRight={1}><Lines lines={goalCorner(round, side, theme)}/></Box>
		</Box>
	);
}
