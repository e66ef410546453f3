import {Box} from 'ink';
import type {ReactNode} from 'react';
import {callOf} from '../../engine/deck.js';
import type {Round} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {truncate, widthOf} from '../../text/width.js';
import {runOn} from '../../text/wrap.js';
import {goalCorner} from '../draw/goal.js';
import {paint} from '../draw/paint.js';
import {callLabel, drawPicturedCall} from '../draw/pictured-call.js';
import {shownItem, type Pictured} from '../layout/pictures.js';
import type {Scene} from '../state.js';
import {callText, winText} from '../status.js';
import {useTheme, type Theme} from '../theme.js';
import {Win} from './celebration.js';
import {Lines} from './lines.js';
import {Opening} from './opening.js';

const widestSide = 30;
const leastSide = 12;

function earlierCalls({setup: {deck}, calls}: Round, {width, height}: Size, theme: Theme): string[] {
	const earlier = [...calls.butLast().takeLast(8)].reverse().map(item => truncate(callLabel(deck, item, theme), width));
	const lines = runOn(earlier, width, ' · ').slice(0, height > 3 ? Math.min(4, height - 3) : 1).map(line => paint(theme.quiet, line));
	return earlier.length > 0 && width >= leastSide ? [...(height > 3 ? [paint(theme.faint, 'Before')] : []), ...lines] : [];
}

/** A clue gets its picture only with its answer. */
function picturedCall(scene: Scene, {hasBlocks}: Theme): Pictured | undefined {
	const {match: {round: {setup: {deck}, calls}}, isRevealed} = scene.game;
	const [item, text] = [calls.last(), callText(scene)];
	if (item === undefined || text === undefined) {
		return undefined;
	}

	const {picture, words} = shownItem(deck, item, hasBlocks && (!deck.clues || isRevealed));
	if (picture === '' || (deck.clues && words === '')) {
		return {picture: '', words: text};
	}

	return {picture, words: deck.clues ? `${callOf(deck, item)} = ${words}` : words};
}

/** The latest call, as large as it fits. The calls before it and the goal have what it leaves at the sides. */
export function WordCall({scene, size}: {readonly scene: Scene; readonly size: Size}): ReactNode {
	const theme = useTheme();
	const {round} = scene.game.match;
	const [win, call] = [winText(round), picturedCall(scene, theme)];
	if (win) {
		return <Win round={round} text={win} size={size}/>;
	}

	const lines = call === undefined ? [] : drawPicturedCall(call, {...size, width: size.width - 2}, theme);
	const middle = call === undefined ? Math.min(size.width - 2, 66) : widthOf(lines[0] ?? '');
	const left = Math.floor((size.width - middle) / 2);
	const side = {width: Math.min(widestSide, left - 3), height: size.height};
	return (
		<Box flexShrink={0} alignItems={size.height === 2 ? 'flex-start' : 'center'} {...size}>
			<Box flexShrink={0} paddingLeft={1} width={left}><Lines lines={earlierCalls(round, side, theme)}/></Box>
			{call === undefined ? <Opening scene={scene} size={{...size, width: middle}}/> : <Lines lines={lines}/>}
			<Box flexGrow={1} justifyContent='flex-end' paddingRight={1}><Lines lines={goalCorner(round, side, theme)}/></Box>
		</Box>
	);
}
