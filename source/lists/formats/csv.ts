import {isKnownHeading} from '../table/headings.js';
import {readTable} from '../table/index.js';
import type {Format} from './format.js';
import {isComment, isMarked} from './markers.js';
import {rowsOf} from './rows.js';

const names = new Map([['\t', 'TSV'], [';', 'CSV with semicolons'], [',', 'CSV'], ['|', 'CSV with bars']]);
const extensions = ['csv', 'tsv', 'tab'];

/** Excel's way of naming the separator, on the first line. */
const declaration = /^"?sep=([\t;,|])"?\n/i;

/** The lines with their quoted cells emptied, so that only real separators are left. */
function skeleton(text: string): string[] {
	return text.slice(0, 50_000)
		.replaceAll(/(?<=^|[\t;,|]) ?"[^"]*(?:""[^"]*)*"/gm, 'q')
		.split('\n')
		.filter(line => line.trim() !== '' && !isComment(line));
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

export const csv: Format = {
	extensions,
	recognises({lines}) {
		const text = lines.join('\n');
		const bare = skeleton(text);
		const separator = separatorOf(bare, 0.8);
		if (bare.length < 3 || lines.filter(line => isMarked(line.trim())).length > lines.length / 2) {
			return false;
		}

		return declaration.test(text) || (separator !== undefined && (isTight(bare, separator) || isHeaderRow(bare[0], separator)));
	},
	async read(text, options) {
		const declared = declaration.exec(text);
		const body = text.slice(declared?.[0].length).replace(/^(?:#[ #].*\n)+/, comments => '\n'.repeat(comments.split('\n').length - 1));
		const lines = skeleton(body);
		if (lines.length === 1) {
			return undefined;
		}

		// A separator that never occurs reads the file as one column, with its quotes still honoured.
		const found = separatorOf(lines, 0.5);
		const isProse = found === ',' && !isTight(lines, found) && !isHeaderRow(lines[0], found) && !lines.slice(1).every(line => line.includes(found));
		const separator = declared?.[1] ?? (isProse ? undefined : found) ?? '\u001F';
		const rows = rowsOf(body, separator);
		return readTable(separator === ',' ? rejoin(rows) : rows, names.get(separator) ?? 'CSV', options);
	},
};
