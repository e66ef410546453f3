import {clean} from '../../text/clean.js';
import type {ColumnOptions, Entries} from '../formats/format.js';
import {
	ListError, maxColumns, maxEntries, tooMany,
} from '../limits.js';
import {quoted} from '../report.js';
import {filled, isText, sampleOf} from './cells.js';
import {headingIndex, readColumns} from './columns.js';
import {isKnownHeading, isLanguage, isPlainHeading} from './headings.js';

type Row = readonly string[];

const isBingoRow = (row: Row): boolean => filled(row).length === 5 && row.join('').toUpperCase() === 'BINGO';

/** Whether a row names the columns under it. */
function isHeader(row: Row, below: readonly Row[], {column, clues}: ColumnOptions): boolean {
	const cells = filled(row);
	if (isBingoRow(row) || [column, clues].some(name => name !== undefined && !/^\d+$/.test(name) && headingIndex(row, name) >= 0)) {
		return true;
	}

	if (cells.length === 1) {
		return cells.every(cell => isPlainHeading(cell) || (cell.length > 2 && isLanguage(cell) && !below.slice(0, 3).some(next => isLanguage(filled(next)[0] ?? ''))));
	}

	const columns = row.map((cell, index) => ({cell, under: sampleOf(below, index)})).filter(({cell, under}) => cell !== '' && under.length > 0);
	const topsNumbers = columns.some(({cell, under}) => isText(cell) && under.length > 2 && !under.some(other => isText(other)));
	const isOddOne = ({cell, under}: typeof columns[number]): boolean => isPlainHeading(cell) && !under.includes(cell);
	return topsNumbers
		|| cells.every(cell => isKnownHeading(cell) || isLanguage(cell))
		|| (columns.some(entry => isOddOne(entry)) && cells.every(cell => isText(cell) || isKnownHeading(cell)));
}

/** How many rows at the top are a title: lone cells above a header, or above rows that are all wider. */
function titleRows(rows: readonly Row[], options: ColumnOptions): number {
	const isLone = (row: Row): boolean => filled(row).length === 1;
	const top = rows.slice(0, 6);
	const lone = top.findIndex(row => !isLone(row));
	if (lone === -1) {
		const header = top.slice(0, 3).findIndex(row => filled(row).every(cell => isPlainHeading(cell) && /word|item|phrase|term/i.test(cell)));
		// Above it, a single word is more likely an item than a title.
		return header > 0 && top.slice(0, header).every(row => row.join('').includes(' ')) ? header : 0;
	}

	const [first = [], ...rest] = rows.slice(lone, 500);
	// A row that groups the columns, above the one that names them.
	const second = filled(rest[0] ?? []);
	if (second.length > filled(first).length && second.every(cell => isKnownHeading(cell))) {
		return lone + 1;
	}

	return isHeader(first, rest, options) || !rest.some(row => isLone(row)) ? lone : 0;
}

function tidy(source: Iterable<Row>): Row[] {
	const rows: Row[] = [];
	for (const row of source) {
		const end = row.findLastIndex(cell => cell.trim() !== '') + 1;
		if (end > maxColumns) {
			throw new ListError(`has more than ${maxColumns} columns.`, 'Put the items in one column.');
		}

		if (end > 0 && rows.push(row.slice(0, end).map(cell => clean(cell))) > maxEntries) {
			throw tooMany();
		}
	}

	return rows;
}

/** Finds the items in rows of cells, whichever format they came from. */
export function readTable(source: Iterable<Row>, kind: string, options: ColumnOptions, hasHeader = false): Entries {
	const all = tidy(source);
	const titles = all.slice(0, hasHeader ? 0 : titleRows(all, options));
	const [first = [], ...below] = all.slice(titles.length);
	const header = hasHeader || isHeader(first, below, options) ? first : undefined;
	const dropped = titles.map(row => `the title ${quoted(filled(row).join(' '))}`);
	if (header && isBingoRow(header) && options.column === undefined && options.clues === undefined) {
		const cells = filled(below.filter(row => !isBingoRow(row)).flat());
		const texts = cells.filter(cell => !/^free(?: space| square)?!?$/i.test(cell));
		return {
			texts, kind, part: 'every cell under B,I,N,G,O', dropped: [...dropped, ...(texts.length < cells.length ? ['the free cell'] : [])],
		};
	}

	const entries = readColumns({header, rows: header ? below : [first, ...below]}, options);
	return {...entries, kind, dropped: [...dropped, ...(header ? [`the header row ${quoted(filled(header).join(', '))}`] : []), ...entries.dropped]};
}
