import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {callOf} from '../../engine/deck.js';
import type {Round} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {truncate, widthOf} from '../../text/width.js';
import {inColumns} from '../layout/columns.js';

const separator = ' · ';

/** Runs entries on, never breaking a line inside one. */
function runOn(entries: readonly string[], width: number): string[] {
	const lines: string[] = [];
	for (const entry of entries) {
		const joined = `${lines.at(-1)}${separator}${entry}`;
		if (lines.length > 0 && widthOf(joined) <= width) {
			lines[lines.length - 1] = joined;
		} else {
			lines.push(truncate(entry, width));
		}
	}

	return lines;
}

/** What has been called: in columns while they fit, then run on, and at last only the latest. */
export function WordBoard({round: {setup: {deck}, calls}, size}: {readonly round: Round; readonly size: Size}): ReactNode {
	const width = size.width - 2;
	const entries = [...calls.takeLast(Math.ceil(width * size.height / (separator.length + 1)))].map(item => callOf(deck, item));
	const columns = inColumns(entries, width, size.height);
	const lines = columns.length > size.height ? runOn(entries, width) : columns;
	const shown = lines.length > size.height ? ['… press c for the earlier calls', ...lines.slice(1 - size.height)] : lines;
	return <Box paddingX={1} {...size}><Text>{shown.join('\n')}</Text></Box>;
}
