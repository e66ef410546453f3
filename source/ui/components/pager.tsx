import {Box, Text, useInput} from 'ink';
import {useState, type ReactNode} from 'react';
import {clamp} from '../../engine/arrays.js';
import type {Size} from '../../terminal/use-window-size.js';
import {widthOf} from '../../text/width.js';
import {inColumns} from '../layout/columns.js';
import {Frame} from './frame.js';

type Props = {readonly title: string; readonly entries: readonly string[]; readonly size: Size};

const chrome = 4;
const leastWidth = 44;

/** Entries in a frame that scrolls. */
export function Pager({title, entries, size}: Props): ReactNode {
	const [wanted, setWanted] = useState(0);
	const rows = size.height - 2;
	const lines = inColumns(entries, size.width - chrome, rows);
	const hidden = Math.max(0, lines.length - rows);
	const above = Math.min(wanted, hidden);

	useInput((_, key) => {
		const steps = [[key.upArrow, -1], [key.downArrow, 1], [key.pageUp, -rows], [key.pageDown, rows], [key.home, -hidden], [key.end, hidden]] as const;
		setWanted(clamp(above + (steps.find(([isPressed]) => isPressed)?.[1] ?? 0), 0, hidden));
	});

	const shown = lines.slice(above, above + rows);
	const width = hidden > 0 ? size.width : Math.max(leastWidth, ...shown.map(line => widthOf(line) + chrome));
	return (
		<Frame width={width} title={title} note={above > 0 ? `↑ ${above} more` : ''} footnote={above < hidden ? `↓ ${hidden - above} more` : ''}>
			<Box paddingX={1}><Text>{shown.join('\n')}</Text></Box>
		</Frame>
	);
}
