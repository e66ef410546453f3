import {isDeepStrictEqual} from 'node:util';
import {clean} from '../../text/clean.js';
import {
	ListError, maxCells, maxColumns, maxEntries, tooMany, tooWide,
} from '../limits.js';
import type {Reading} from '../reading.js';
import {
	counted, quoted, separatorText, titles,
} from '../report.js';
import {filled} from './cells.js';
import {
	columnsOf, headingIndex, takeColumn, type Headed, type Taken,
} from './columns.js';
import {isBingoRow, topOf} from './header.js';
import {findSeparator, splitLines} from './pairs.js';
import type {ColumnChoice, Row, Table} from './table.js';

export type Entries = Taken & Pick<Table, 'kind' | 'isList'> & {
	readonly reading: Reading;
	readonly columns: readonly ColumnChoice[];
	/** What parts each line in two, whether or not it has been split there. */
	readonly pairs?: string;
};

type Tidy = Table & {readonly rows: readonly Row[]};

/** Without empty rows, and within the limits. */
function tidy(table: Table): Tidy {
	const rows: Row[] = [];
	let cells = 0;
	for (const row of table.rows) {
		const end = row.findLastIndex(cell => cell.trim() !== '') + 1;
		if (end > maxColumns) {
			throw tooWide();
		}

		cells += end;
		// A list's cells stay as they are, since a tab in one may part a pair.
		if (end > 0 && (rows.push(row.slice(0, end).map(cell => table.isList ? cell : clean(cell))) > maxEntries || cells > maxCells * 5)) {
			throw tooMany();
		}
	}

	return {...table, rows};
}

function takeGrid(rows: readonly Row[]): Taken {
	const body = rows.filter(row => !isBingoRow(row));
	const cells = filled(body.flat());
	const texts = cells.filter(cell => !/^free(?: space| square)?!?$/i.test(cell));
	return {
		texts, part: 'every cell under B,I,N,G,O', reading: {column: 'all'}, dropped: [...counted(rows.length - body.length, 'more header row'), ...counted(cells.length - texts.length, 'free cell')],
	};
}

function take({kind, isList, names, separator, ...table}: Tidy, reading: Reading): Entries {
	const top = names ? {titles: 0, hasHeader: false} : topOf(table.rows, reading, table.hasHeader);
	const header = top.hasHeader ? table.rows[top.titles] : undefined;
	const isGrid = header && isBingoRow(header) && (reading.column ?? 'all') === 'all' && reading.clues === undefined;
	const body = table.rows.slice(top.titles + Number(top.hasHeader));
	// Tables that were pasted together each bring their header. In one column, "word" may be a word.
	const mayRecur = header && filled(header).length > 1 && !isGrid && !reading.asFirstRelease;
	const headed: Headed = {header: names ?? header, rows: mayRecur ? body.filter(row => !isDeepStrictEqual(row, header)) : body};
	const taken = isGrid ? takeGrid(headed.rows) : takeColumn(headed, reading);
	return {
		...taken,
		kind,
		isList,
		reading: {...taken.reading, separator, hasHeader: names ? undefined : top.hasHeader},
		columns: columnsOf(headed),
		dropped: [
			...table.dropped,
			...titles(table.rows.slice(0, top.titles).map(row => filled(row).join(' '))),
			...(header ? [{what: `the header row ${quoted(filled(header).join(', '))}`, rows: 1}] : []),
			...counted(body.length - headed.rows.length, 'extra header row'),
			...taken.dropped,
		],
	};
}

/** Whether the options ask for a part of each line. "Artist - Song" is one item unless they do. */
function asksForPart({rows, names, isList}: Tidy, {column, clues, separator, asFirstRelease}: Reading, pairs: string): boolean {
	const namesWhole = column === undefined || (column === 'all' && !isList) || [names ?? [], ...rows.slice(0, 3)].some(row => headingIndex(row, column) >= 0);
	return !asFirstRelease && (separator === pairs || clues !== undefined || !namesWhole);
}

/** Finds the items in rows of cells, whichever format they came from. */
export function readTable(source: Table, reading: Reading): Entries {
	const table = tidy(source);
	const isOneColumn = reading.separator !== '' && new Set(table.rows.flatMap(row => row.flatMap((cell, index) => cell === '' ? [] : index))).size === 1;
	const lines = isOneColumn ? table.rows.map(row => row.join('').trim()) : [];
	const pairs = (table.separator === reading.separator ? undefined : reading.separator) ?? findSeparator(lines);
	const split = pairs !== undefined && asksForPart(table, reading, pairs) ? splitLines(lines, pairs) : undefined;
	if (split) {
		const kind = `${table.kind}, split at ${separatorText(pairs ?? '')}`;
		return {
			...take(tidy({
				kind, rows: split.rows, separator: pairs, dropped: [...table.dropped, ...split.dropped],
			}), reading),
			pairs,
		};
	}

	const {column = '1', clues} = reading;
	if (table.isList && (clues !== undefined || !(['1', 'all'].includes(column) || headingIndex(table.rows[0] ?? [], column) === 0))) {
		throw new ListError(`has no columns to choose from: it reads as ${table.kind}.`, 'If its lines have parts, name their --separator.');
	}

	// A column that is chosen by its name has a header.
	const hasHeader = table.isList ? Boolean(table.hasHeader) || !['1', 'all'].includes(column) : table.hasHeader;
	return {...take({...table, hasHeader}, reading), pairs: pairs === reading.separator ? undefined : pairs};
}
