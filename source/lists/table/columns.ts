import {at, range} from '../../engine/arrays.js';
import {clean, fold} from '../../text/clean.js';
import {sampled} from '../../text/phrases.js';
import {fewestItems, ListError} from '../limits.js';
import type {Reading} from '../reading.js';
import {counted, quoted} from '../report.js';
import {
	filled, isText, sampleOf, widthOfTable,
} from './cells.js';
import {foreignHeading, itemRank, languageNamed} from './headings.js';
import type {ColumnChoice, Dropped, Row} from './table.js';

/** A table once its header is known. */
export type Headed = {readonly header: Row | undefined; readonly rows: readonly Row[]};

/** The cells that were taken, before repeats and blanks are dropped. */
export type Taken = {
	readonly texts: readonly string[];
	/** One for each text, when a column of clues was asked for. */
	readonly clues?: readonly string[];
	/** Which part of the table that is, in words. */
	readonly part: string;
	/** The same as `--column` and `--clues` would say it. */
	readonly reading: Pick<Reading, 'column' | 'clues'>;
	/** Of the column that is called. */
	readonly heading?: string;
	readonly dropped: readonly Dropped[];
};

/** No column is the evident one. The wizard offers the choices; the command line names them. */
export class ColumnNeeded extends ListError {
	constructor(fault: string, readonly choices: readonly ColumnChoice[], advice?: string) {
		super(fault, advice);
	}
}

export function headingIndex(header: readonly string[], name: string): number {
	return header.findIndex(heading => fold(clean(heading)) === fold(clean(name)));
}

function describe({header, rows}: Headed, column: number): string {
	return header?.[column] ? `${column + 1} ${quoted(header[column])}` : `${column + 1} (starting ${quoted(sampleOf(rows, column)[0] ?? '')})`;
}

const choiceOf = (table: Headed, column: number): ColumnChoice => ({value: String(column + 1), label: describe(table, column)});

const usedIn = ({rows}: Headed): number[] => range(widthOfTable(rows)).filter(column => rows.some(row => row[column]));

export const columnsOf = (table: Headed): ColumnChoice[] => usedIn(table).map(column => choiceOf(table, column));

function find(table: Headed, used: readonly number[], name: string): number {
	const named = headingIndex(table.header ?? [], name);
	const column = named === -1 ? Number(name) - 1 : named;
	if (!used.includes(column)) {
		throw new ListError(`has no column ${quoted(name)} with anything in it.`, `Its columns are ${sampled(used.map(other => describe(table, other)), 12)}.`);
	}

	return column;
}

/** Tries each reason for a column to stand out, the strongest first. */
function evident(table: Headed, candidates: readonly number[]): number {
	const heading = (column: number): string => table.header?.[column] ?? '';
	const mostly = (column: number, test: (cells: string[]) => number): boolean => test(sampleOf(table.rows, column)) > Math.min(table.rows.length, 500) / 2;
	const texts = candidates.filter(column => sampleOf(table.rows, column).filter(cell => isText(cell)).length > sampleOf(table.rows, column).length / 2);
	const languages = (): number[] => texts.filter(column => languageNamed(heading(column)));
	const reasons = [
		() => candidates,
		() => candidates.filter(column => itemRank(heading(column)) === 0),
		() => texts,
		() => texts.filter(column => itemRank(heading(column)) === 1),
		// The others are categories or the odd remark.
		() => texts.filter(column => mostly(column, cells => new Set(cells).size)),
		// Translations of one list: the first is the original.
		() => languages().length > 1 ? languages().slice(0, 1) : [],
		() => texts.filter(column => foreignHeading(heading(column)) === 'items'),
	];
	const winner = reasons.find(reason => reason().length === 1);
	if (!winner) {
		const choices = (texts.length > 1 ? texts : candidates).map(column => choiceOf(table, column));
		throw new ColumnNeeded(`has several columns: ${sampled(choices.map(({label}) => label), 12)}.`, choices, 'Choose with --column NAME|NUMBER|all.');
	}

	return at(winner(), 0);
}

function wantsEveryCell({header = [], rows}: Headed, used: readonly number[], {column, clues}: Reading): boolean {
	// One long row is a list on its side.
	const wanted = column ?? (rows.length === 1 && used.length >= fewestItems ? 'all' : undefined);
	return used.length === 0 || (wanted === 'all' && clues === undefined && headingIndex(header, 'all') === -1);
}

export function takeColumn(table: Headed, options: Reading): Taken {
	const {rows} = table;
	const used = usedIn(table);
	if (wantsEveryCell(table, used, options)) {
		return {
			texts: filled(rows.flat()), part: 'every cell', reading: {column: 'all'}, dropped: [],
		};
	}

	if (options.column === 'all' && headingIndex(table.header ?? [], 'all') === -1) {
		throw new ListError('cannot take its answers from every column, and its clues from one of them.', 'Name one --column.');
	}

	const clues = options.clues === undefined ? undefined : find(table, used, options.clues);
	const others = used.filter(column => column !== clues);
	if (others.length === 0) {
		throw new ListError('has only one column, and --clues needs two: the answers and their clues.');
	}

	const column = options.column === undefined ? evident(table, others) : find(table, used, options.column);
	if (column === clues) {
		throw new ListError('cannot take its answers and its clues from the same column.');
	}

	const kept = rows.filter(row => row[column]);
	return {
		texts: kept.map(row => at(row, column)),
		clues: clues === undefined ? undefined : kept.map(row => row[clues] ?? ''),
		part: `column ${describe(table, column)}${used.length > 1 ? ` of ${at(used, used.length - 1) + 1}` : ''}${clues === undefined ? '' : `, with clues from ${describe(table, clues)}`}`,
		reading: {column: String(column + 1), clues: clues === undefined ? undefined : String(clues + 1)},
		heading: table.header?.[clues ?? column],
		dropped: counted(rows.length - kept.length, 'row', ' with that column empty'),
	};
}
