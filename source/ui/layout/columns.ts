import {chunk, clamp, range} from '../../engine/arrays.js';
import {padEnd, widthOf} from '../../text/width.js';
import {wrap} from '../../text/wrap.js';

const gap = 3;

/** Sets entries in as few columns as keep them within `rows`, reading down. A long entry wraps, and is never cut. */
export function inColumns(entries: readonly string[], width: number, rows: number): string[] {
	let widest = 1;
	for (const entry of entries) {
		widest = Math.max(widest, widthOf(entry));
	}

	const columnWidth = Math.min(widest, width);
	const lines = entries.flatMap(entry => wrap(entry, columnWidth));
	const count = clamp(Math.ceil(lines.length / rows), 1, Math.floor((width + gap) / (columnWidth + gap)));
	const columns = chunk(lines, Math.max(1, Math.ceil(lines.length / count)));
	return range(columns[0]?.length ?? 0).map(row => columns.map(column => padEnd(column[row] ?? '', columnWidth)).join(' '.repeat(gap)).trimEnd());
}
