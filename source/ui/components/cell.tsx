import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import {centre, widthOf} from '../../text/width.js';
import {fit, fitEnds} from '../../text/wrap.js';
import type {Look} from '../looks.js';
import {blockOf, theme, type Style} from '../theme.js';

export type CellProps = {
	/** Undefined in a free or blank cell. */
	readonly face: string | number | undefined;
	/** Whether the face's end must show, if it has to be cut. */
	readonly isKnownByEnd?: boolean;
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

/** Keeps a column clear on each side, if that neither breaks a word nor overflows the cell. */
function padded(text: string, {width, isKnownByEnd}: CellProps, height: number): string[] {
	const lines = fit(text, Math.max(1, width - 2), height);
	return lines.join(' ') === text ? lines : (isKnownByEnd ? fitEnds : fit)(text, width, height);
}

function linesOf(props: CellProps): string[] {
	const {face = '', look, mark, width, height} = props;
	if (marked.has(look)) {
		return [signed(mark, look, width), ...(face === '' || String(face) === mark ? [] : padded(String(face), props, height - 1))];
	}

	const [before, after] = signs[look] ?? ['', ''];
	return typeof face === 'number' ? [signed(String(face), look, width)] : padded(before + face + after, props, height);
}

function CellView(props: CellProps): ReactNode {
	const {look, seat, width, height, isUnderlined} = props;
	const lines = linesOf(props);
	const top = Math.floor((height - lines.length) / 2);
	const rows = range(height).map(row => centre(lines[row - top] ?? '', width));
	if (!isUnderlined) {
		return <Text {...styleOf(look, seat)}>{rows.join('\n')}</Text>;
	}

	const isFaint = !marked.has(look);
	const [, left = '', text = '', right = ''] = /^( *)(.*?)( *)$/.exec(rows.pop() ?? '') ?? [];
	return (
		<Text {...styleOf(look, seat)}>
			{rows.map(row => `${row}\n`).join('')}
			<Text underline><Text dimColor={isFaint}>{left}</Text>{text}<Text dimColor={isFaint}>{right}</Text></Text>
		</Text>
	);
}

export const Cell = memo(CellView);
