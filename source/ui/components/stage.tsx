import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {clamp, range} from '../../engine/arrays.js';
import type {Size} from '../../terminal/use-window-size.js';
import {centre, truncate, widthOf} from '../../text/width.js';
import {fit, wrap} from '../../text/wrap.js';
import type {Headline} from '../headline.js';
import {largeType} from '../layout/large-type.js';
import {theme} from '../theme.js';
import {Rainbow} from './rainbow.js';

const padding = 2;
const leastTrail = 16;

/** The fewest rows in which a headline can be read whole. */
export function leastStage({kind, text, trail}: Headline, width: number): number {
	if (kind === 'start') {
		return 1 + (trail ? wrap(trail, width).length : 0);
	}

	return widthOf(text) + padding + leastTrail <= width ? 1 : wrap(text, width - padding).length + 1;
}

function Start({headline: {text, trail}, size}: Props): ReactNode {
	return (
		<Box flexDirection='column' alignItems='center' justifyContent='center' {...size}>
			<Text {...theme.strong}>{text}</Text>
			{trail ? <Text {...theme.quiet}>{fit(trail, size.width, size.height - 1).join('\n')}</Text> : null}
		</Box>
	);
}

/** The text on a block of colour, where large type has no room or no letters for it. */
function Banner({headline: {kind, text}, size}: Props): ReactNode {
	const lines = fit(text, size.width - padding, size.height);
	const margin = size.height >= lines.length + 2 ? 1 : 0;
	const width = Math.min(size.width, Math.max(...lines.map(line => widthOf(line))) + 12);
	return <Text {...theme[kind === 'win' ? 'win' : 'call']}>{range(lines.length + (margin * 2)).map(row => centre(lines[row - margin] ?? '', width)).join('\n')}</Text>;
}

type Props = {readonly headline: Headline; readonly size: Size};

/** The latest call as large as it fits, above a line of the calls before it. */
export function Stage({headline, size}: Props): ReactNode {
	const {kind, text, large, trail} = headline;
	if (kind === 'start') {
		return <Start headline={headline} size={size}/>;
	}

	const room = {width: size.width, height: size.height - 1};
	const lines = leastStage(headline, size.width) === 1 ? largeType(large, {...room, height: room.height - clamp(room.height - 5, 0, 2)}) : undefined;
	// Without a banner, the exact text stands in front of the earlier calls.
	const hasBanner = !lines && room.height > 0;
	const badge = hasBanner ? '' : ` ${truncate(text, size.width - padding)} `;
	const rest = truncate(trail, size.width - widthOf(badge) - 2).replace(/ ·(?: [^·]*)?…$/, '');
	return (
		<Box flexDirection='column' alignItems='center' {...size}>
			<Box flexDirection='column' justifyContent='center' height={room.height} paddingTop={lines?.length === room.height - 1 ? 1 : 0}>
				{lines ? (kind === 'win' ? <Rainbow isCelebrating lines={lines}/> : <Text>{lines.join('\n')}</Text>) : null}
				{hasBanner ? <Banner headline={headline} size={room}/> : null}
			</Box>
			<Text>
				<Text {...theme[kind]}>{badge}</Text>
				<Text {...theme.quiet}>{badge && rest ? '  ' : null}{rest}</Text>
			</Text>
		</Box>
	);
}
