import {Box} from 'ink';
import type {ReactNode} from 'react';
import {gameOf} from '../../engine/games/index.js';
import type {Size} from '../../terminal/use-window-size.js';
import {centre} from '../../text/width.js';
import {fit} from '../../text/wrap.js';
import {paint} from '../draw/paint.js';
import type {Scene} from '../state.js';
import {useTheme} from '../theme.js';
import {Lines} from './lines.js';

/** Where the call will be, until there is one: what to do, and any notice. */
export function Advice({advice, notice, size}: {readonly advice: string; readonly notice?: string; readonly size: Size}): ReactNode {
	const theme = useTheme();
	const first = fit(advice, size.width, size.height);
	const lines = [...first.map(line => paint(theme.strong, line)), ...(notice ? fit(notice, size.width, size.height - first.length) : []).map(line => paint(theme.quiet, line))];
	return <Box flexShrink={0} alignItems='center' {...size}><Lines lines={lines.map(line => centre(line, size.width))}/></Box>;
}

export function Opening({scene: {game: {match: {round}, dueAt}, notice}, size}: {readonly scene: Scene; readonly size: Size}): ReactNode {
	const {deck, mode, calling} = round.setup;
	const {item, spotting} = gameOf(deck).terms;
	const advice = {
		random: dueAt === undefined ? `Press Space to call the first ${item}.` : `The first ${item} is coming.`,
		spotted: mode.kind === 'host' ? 'Players tap what they see, and that calls it.' : spotting,
		none: mode.kind === 'host' ? 'Nobody calls: players mark what happens, and shout.' : 'Mark each cell as it happens. Press b when you have a bingo.',
	}[calling];
	return <Advice advice={advice} notice={notice} size={size}/>;
}
