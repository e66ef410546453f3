import {maxEntries, tooMany} from '../limits.js';
import type {Reading} from '../reading.js';
import {shown} from '../report.js';
import {isKnownHeading} from '../table/headings.js';
import type {Row, Table} from '../table/table.js';
import type {Format} from './format.js';
import {isComment, isMarked} from './markers.js';
import {rowsOf} from './rows.js';

const names = new Map([['\t', 'TSV'], [';', 'CSV with semicolons'], [',', 'CSV'], ['|', 'CSV with bars']]);
const extensions = ['csv', 'tsv', 'tab'];

/** Excel's way of naming the separator, on the first line. */
const declaration = /^"?sep=([\t;,|])"?\n/i;

/** The lines with their quoted cells emptied, so that only real separators are left. */
function skeleton(text: string, reading: Reading): string[] {
	return text.slice(0, 50_000)
		.replaceAll(/(?<=^|[\t;,|]) ?"[^"]*(?:""[^"]*)*"/gm, 'q')
		// A tab after another separator only lines the columns up.
		.replaceAll(/(?<=[;,|])\t+/g, '')
		.split('\n')
		.filter(line => line.trim() !== '' && !isComment(line, reading));
}

/** The separator that most lines have. A list of one column has none, though some items hold commas. */
function separatorOf(lines: readonly string[], share: number): string | undefined {
	const scored = [...names.keys()].map(separator => ({separator, holders: lines.filter(line => line.includes(separator)).length}));
	const best = Math.max(...scored.map(({holders}) => holders));
	// Commas come late: in a table with another separator they are text, or decimal marks.
	return scored.find(({separator, holders}) => isHeaderRow(lines[0], separator) || (holders > lines.length * share && holders >= best * 0.8))?.separator;
}

function isHeaderRow(line: string | undefined, separator: string): boolean {
	const cells = line?.split(separator).map(cell => cell.trim()) ?? [];
	return cells.length > 1 && (cells.join('').toUpperCase() === 'BINGO' || cells.every(cell => isKnownHeading(cell)));
}

/** Prose has a space after its commas, as in "Paris, Texas". Numbers aside, a table has none. */
function isTight(lines: readonly string[], separator: string): boolean {
	const tight = new RegExp(`[${separator}](?! |(?<=\\d,)\\d{3}\\b)`);
	return lines.filter(line => tight.test(line)).length > lines.length / 2;
}

/** A spreadsheet pads its rows to one width. In a file typed by hand, ", " past the first row's width is a comma in the last cell. */
function * rejoin(rows: Iterable<readonly string[]>): Generator<readonly string[]> {
	let width = 0;
	for (const row of rows) {
		width = width > 1 ? width : row.length;
		const isSpilt = row.length > width && row[1]?.startsWith(' ') === false && row.slice(width).every(cell => cell.startsWith(' '));
		yield isSpilt ? [...row.slice(0, width - 1), row.slice(width - 1).join(',')] : row;
	}
}

function guessSeparator(lines: readonly string[]): string {
	const found = separatorOf(lines, 0.5) ?? '';
	const isProse = found === ',' && !isTight(lines, found) && !isHeaderRow(lines[0], found) && !lines.slice(1).every(line => line.includes(found));
	return isProse ? '' : found;
}

/** The comments at the top. One with as many cells as the row under it is a header, such as "# ,Word". */
function commentsOf(body: string, separator: string, width: number, reading: Reading): string[] {
	const top = /^(?:#[ #].*\n)*/.exec(body)?.[0].split('\n') ?? [];
	const comments = top.slice(0, top.findIndex(line => !isComment(line, reading)));
	const cells = separator === '' ? [] : comments.at(-1)?.split(separator) ?? [];
	return cells.length === width && width > 1 && !cells.some(cell => cell.startsWith(' ') || cell === '') ? comments.slice(0, -1) : comments;
}

/** A line with no tab or bar among pairs is a heading. With tabs it may be a word that lacks its meaning, so there it goes only if clues are wanted. */
function withoutHeadings(table: Table, {column, clues, asFirstRelease}: Reading): Table {
	const isSplit = table.separator === '|' ? (column ?? clues) !== undefined : table.separator === '\t' && clues !== undefined;
	if (!isSplit || asFirstRelease) {
		return table;
	}

	const rows: Row[] = [];
	for (const row of table.rows) {
		if (row.join('').trim() !== '' && rows.push(row) > maxEntries) {
			throw tooMany();
		}
	}

	const headings = rows.filter(row => row.length === 1).flat();
	return headings.length < rows.length / 2
		? {...table, rows: rows.filter(row => row.length > 1), dropped: [...table.dropped, ...shown(headings, 'unpaired line')]}
		: {...table, rows};
}

export const csv: Format = {
	extensions,
	recognises(lines, hints) {
		const given = hints.separator;
		const text = lines.join('\n');
		const bare = skeleton(text, hints);
		const separator = separatorOf(bare, 0.8);
		if (bare.length < (given === undefined ? 3 : 2) || lines.filter(line => isMarked(line.trim())).length > lines.length / 2) {
			return false;
		}

		if (given !== undefined) {
			return names.has(given);
		}

		return declaration.test(text) || (separator !== undefined && (isTight(bare, separator) || isHeaderRow(bare[0], separator)));
	},
	async read(text, hints) {
		const given = hints.separator;
		const declared = declaration.exec(text);
		const body = text.slice(declared?.[0].length);
		const lines = skeleton(body, hints);
		if (lines.length === 1) {
			return undefined;
		}

		// Any other separator is left to part the lines as pairs.
		const separator = given === undefined ? declared?.[1] ?? guessSeparator(lines) : (names.has(given) ? given : '');
		const comments = commentsOf(body, separator, lines[0]?.split(separator).length ?? 0, hints);
		const rows = rowsOf('\n'.repeat(comments.length) + body.slice(comments.map(line => `${line}\n`).join('').length), separator);
		return withoutHeadings({
			kind: names.get(separator) ?? 'CSV', rows: separator === ',' ? rejoin(rows) : rows, separator, dropped: shown(comments, 'comment'),
		}, hints);
	},
};
