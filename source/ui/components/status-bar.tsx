import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {paceOf} from '../../controller/pace.js';
import type {Size} from '../../terminal/use-window-size.js';
import type {Scene} from '../state.js';
import {hasTimer, type StatusLine} from '../status.js';
import {theme} from '../theme.js';
import {Countdown, countdownWidth} from './countdown.js';

type Props = {
	readonly scene: Scene;
	readonly lines: readonly StatusLine[];
	readonly size: Size;
	/** A prompt to show in place of the lines. */
	readonly children?: ReactNode;
};

function Timer({scene: {game: {match, dueAt}}}: Pick<Props, 'scene'>): ReactNode {
	const pace = paceOf(match);
	return dueAt === undefined ? <Text {...theme.quiet}>timer paused, {pace} s</Text> : <Countdown key={dueAt} dueAt={dueAt} pace={pace}/>;
}

export function StatusBar({scene, lines, size, children}: Props): ReactNode {
	return (
		<Box flexShrink={0} alignItems='flex-end' paddingX={1} {...size}>
			<Box flexDirection='column' flexGrow={1} alignItems='center'>
				{/* eslint-disable-next-line react/no-array-index-key -- a line is its position */}
				{children ?? lines.map(({text, style}, index) => <Text key={index} {...style}>{text}</Text>)}
			</Box>
			{hasTimer(scene) && <Box flexShrink={0} justifyContent='flex-end' width={countdownWidth}><Timer scene={scene}/></Box>}
		</Box>
	);
}
