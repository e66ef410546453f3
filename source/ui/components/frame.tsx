import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {truncate, widthOf} from '../../text/width.js';
import {theme, type Style} from '../theme.js';

type Edge = {readonly width: number; readonly color?: string};

type Heading = {
	readonly title: string;
	readonly titleStyle?: Style;
	/** At the top right, or below if the title needs the room. */
	readonly note?: string;
	readonly noteStyle?: Style;
};

const spaced = (text: string): string => text && ` ${text} `;

const TopEdge = memo(({width, color, title, titleStyle = theme.strong, note = '', noteStyle}: Edge & Heading): ReactNode => {
	// A narrow frame gives up its dashes and spaces before any of the title.
	const isRoomy = widthOf(title) + widthOf(note) + 9 <= width;
	const dash = isRoomy ? '─' : '';
	const right = isRoomy ? spaced(note) : note;
	const room = width - 2 - (dash.length * 2) - widthOf(right);
	const left = widthOf(title) + 2 < room ? spaced(title) : truncate(title, room - 1);
	return (
		<Text>
			<Text color={color}>╭{dash}</Text>
			<Text {...titleStyle}>{left}</Text>
			<Text color={color}>{'─'.repeat(room - widthOf(left))}</Text>
			<Text {...noteStyle}>{right}</Text>
			<Text color={color}>{dash}╮</Text>
		</Text>
	);
});

const BottomEdge = memo(({width, color, footnote = ''}: Edge & {readonly footnote?: string}): ReactNode => {
	const text = spaced(truncate(footnote, width - 5));
	return <Text><Text color={color}>╰{'─'.repeat(width - 3 - widthOf(text))}</Text>{text}<Text color={color}>─╯</Text></Text>;
});

type Props = Edge & Heading & {readonly height?: number; readonly footnote?: string; readonly children: ReactNode};

/** A border with words in it, which Ink's own cannot have. */
export function Frame({width, height, color, footnote, children, ...heading}: Props): ReactNode {
	const isNoteBelow = !footnote && widthOf(heading.title) + widthOf(heading.note ?? '') + 5 > width;
	return (
		<Box flexDirection='column' flexShrink={0} width={width} height={height}>
			<TopEdge width={width} color={color} {...heading} note={isNoteBelow ? '' : heading.note}/>
			<Box flexDirection='column' borderStyle='round' borderColor={color} borderTop={false} borderBottom={false}>
				{children}
			</Box>
			<BottomEdge width={width} color={color} footnote={isNoteBelow ? heading.note : footnote}/>
		</Box>
	);
}
