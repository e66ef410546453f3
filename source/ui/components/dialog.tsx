import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import type {Size} from '../../terminal/use-window-size.js';
import {truncate, widthOf} from '../../text/width.js';
import {chip, paint} from '../draw/paint.js';
import {nth, useTheme} from '../theme.js';
import {Lines} from './lines.js';

/** What a dialog's border and padding take. */
export const chrome: Size = {width: 6, height: 2};

type Props = {
	readonly title: string;
	readonly footnote?: string;
	readonly inner: Size;
	/** It is centred in this. */
	readonly room: Size;
	readonly children: ReactNode;
};

/** Opens over part of the screen. Its blanks are drawn, since Ink's boxes are transparent. */
export function Dialog({title, footnote = '', inner, room, children}: Props): ReactNode {
	const theme = useTheme();
	const {bright, line} = nth(theme.seats, 0);
	const width = inner.width + chrome.width;
	const [heading, note] = [chip(bright, truncate(title, width - 8)), footnote && ` ${footnote} `];
	const rule = (left: string, length: number, right: string): string => paint(line, left + '─'.repeat(length) + right);
	const lines = [
		` ${rule('╭', 1, '')}${heading}${rule('', width - 5 - widthOf(heading), '╮')} `,
		...range(inner.height).map(() => ` ${paint(line, `│${' '.repeat(width - 4)}│`)} `),
		` ${rule('╰', width - 5 - note.length, '')}${paint(theme.quiet, note)}${rule('', 1, '╯')} `,
	];
	return (
		<Box position='absolute' marginLeft={Math.floor((room.width - width) / 2)} marginTop={Math.floor((room.height - lines.length) / 2)} width={width}>
			<Lines lines={lines}/>
			<Box position='absolute' flexDirection='column' marginLeft={3} marginTop={1} {...inner}>{children}</Box>
		</Box>
	);
}
