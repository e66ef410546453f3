import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {truncate, widthOf} from '../../text/width.js';
import {theme, type Style} from '../theme.js';

type Props = {
	readonly width: number;
	readonly title: string;
	readonly titleStyle?: Style;
	/** At the top right. */
	readonly note?: string;
	readonly noteStyle?: Style;
	/** At the bottom right. */
	readonly footnote?: string;
	readonly color?: string;
	readonly children: ReactNode;
};

const spaced = (text: string): string => text && ` ${text} `;

/** A border with words in it, which Ink's own cannot have. */
export function Frame({width, title, titleStyle = theme.strong, note = '', noteStyle, footnote = '', color, children}: Props): ReactNode {
	// A narrow frame gives up its dashes and spaces before any of the title.
	const isRoomy = widthOf(title) + widthOf(note) + 9 <= width;
	const dash = isRoomy ? '─' : '';
	const right = isRoomy ? spaced(note) : note;
	const room = width - 2 - (dash.length * 2) - widthOf(right);
	const left = widthOf(title) + 2 < room ? spaced(title) : truncate(title, room - 1);
	const bottom = spaced(truncate(footnote, width - 5));
	return (
		<Box flexDirection='column' flexShrink={0} width={width}>
			<Text>
				<Text color={color}>╭{dash}</Text>
				<Text {...titleStyle}>{left}</Text>
				<Text color={color}>{'─'.repeat(room - widthOf(left))}</Text>
				<Text {...noteStyle}>{right}</Text>
				<Text color={color}>{dash}╮</Text>
			</Text>
			<Box flexDirection='column' borderStyle='round' borderColor={color} borderTop={false} borderBottom={false}>
				{children}
			</Box>
			<Text>
				<Text color={color}>╰{'─'.repeat(width - 3 - widthOf(bottom))}</Text>
				{bottom}
				<Text color={color}>─╯</Text>
			</Text>
		</Box>
	);
}
