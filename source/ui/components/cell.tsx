import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import {centre, widthOf} from '../../text/width.js';
import {fit} from '../../text/wrap.js';
import type {Look} from '../looks.js';
import {blockOf, theme, type Style} from '../theme.js';

type Props = {
	/** Undefined in a free or blank cell. */
	readonly face: string | number | undefined;
	readonly look: Look;
	/** What a marked cell says: FOUND, X, a tick, or its own number. */
	readonly mark: string;
	readonly seat: number;
	readonly width: number;
	readonly height: number;
	/** Stands in for a rule where there is no row to spare for one. */
	readonly isUnderlined: boolean;
};

// Each look has signs of its own, so that none depends on colour.
const signs: Partial<Record<Look, readonly [string, string]>> = {
	fresh: ['»', '«'], win: ['★', '★'], missed: ['(', ')'], needed: ['[', ']'],
};

const marked = new Set<Look>(['free', 'found', 'fresh', 'win']);

function styleOf(look: Look, seat: number): Style {
	const styles: Record<Look, Style> = {
		open: {},
		blank: theme.quiet,
		free: blockOf(seat),
		found: blockOf(seat),
		fresh: theme.call,
		win: theme.win,
		missed: theme.quiet,
		needed: theme.problem,
	};
	return styles[look];
}

function signed(text: string, look: Look, width: number): string {
	const [before, after] = signs[look] ?? ['', ''];
	return [before + text + after, before + text].find(choice => widthOf(choice) <= width) ?? before;
}

function linesOf({face = '', look, mark, width, height}: Props): string[] {
	if (marked.has(look)) {
		return [signed(mark, look, width), ...(face === '' || String(face) === mark ? [] : fit(String(face), width, height - 1))];
	}

	const [before, after] = signs[look] ?? ['', ''];
	return typeof face === 'number' ? [signed(String(face), look, width)] : fit(before + face + after, width, height);
}

function CellView(props: Props): ReactNode {
	const {look, seat, width, height, isUnderlined} = props;
	const lines = linesOf(props);
	const top = Math.floor((height - lines.length) / 2);
	const rows = range(height).map(row => centre(lines[row - top] ?? '', width));
	const [, left = '', text = '', right = ''] = /^( *)(.*?)( *)$/.exec(rows.at(-1) ?? '') ?? [];
	return (
		<Text {...styleOf(look, seat)}>
			{isUnderlined
				? (
					<>
						{rows.slice(0, -1).map(row => `${row}\n`).join('')}
						<Text underline><Text dimColor>{left}</Text>{text}<Text dimColor>{right}</Text></Text>
					</>
				)
				: rows.join('\n')}
		</Text>
	);
}

export const Cell = memo(CellView);
