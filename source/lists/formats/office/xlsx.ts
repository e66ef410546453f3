import {format} from 'numfmt';
import {sum} from '../../../engine/arrays.js';
import {maxColumns} from '../../limits.js';
import {quoted} from '../../report.js';
import {filled} from '../../table/cells.js';
import type {Table} from '../../table/table.js';
import {attributesOf, walk} from './xml.js';
import type {Parts} from './zip.js';

// A sheet with fewer holds instructions, not a list.
const leastCells = 8;

// The built-in number formats that change what a cell says. Without them a date would be read as 45123.
const builtInFormats: Record<string, string> = {
	1: '0',
	2: '0.00',
	3: '#,##0',
	4: '#,##0.00',
	9: '0%',
	10: '0.00%',
	12: '# ?/?',
	13: '# ??/??',
	14: 'yyyy-mm-dd',
	15: 'd-mmm-yy',
	16: 'd-mmm',
	17: 'mmm-yy',
	18: 'h:mm AM/PM',
	19: 'h:mm:ss AM/PM',
	20: 'h:mm',
	21: 'h:mm:ss',
	22: 'yyyy-mm-dd h:mm',
};

function sharedStrings(xml: string): string[] {
	const strings: string[] = [];
	let runs = '';
	walk(xml, ({path, text}) => {
		// Text under rPh is a pronunciation guide.
		if (path === 'si/t' || path === 'r/t') {
			runs += text;
		} else if (path === 'sst/si') {
			strings.push(runs);
			runs = '';
		}
	});
	return strings;
}

function numberFormats(xml: string): string[] {
	const custom = new Map(attributesOf(xml, 'numFmts/numFmt').map(({numFmtId, formatCode}) => [numFmtId, formatCode]));
	return attributesOf(xml, 'cellXfs/xf').map(({numFmtId: numberFmtId = '0'}) => custom.get(numberFmtId) ?? builtInFormats[numberFmtId] ?? 'General');
}

function columnOf(reference: string): number {
	return [...reference.replace(/\d+$/, '')].reduce((index, letter) => (index * 26) + Number.parseInt(letter, 36) - 9, 0) - 1;
}

function sheetRows(xml: string, strings: readonly string[], formats: readonly string[]): string[][] {
	const show = (value: string, {t: type = 'n', s: style = '0'}: Record<string, string>): string => {
		const pattern = formats[Number(style)] ?? 'General';
		const number = (): string => pattern === 'General' ? String(Number(Number(value).toPrecision(15))) : format(pattern, Number(value), {throws: false});
		const readers: Record<string, () => string> = {
			s: () => strings[Number(value)] ?? '', b: () => value === '1' ? 'TRUE' : 'FALSE', e: () => '', n: number,
		};
		return (readers[type]?.() ?? value).replaceAll('_x000D_', ' ');
	};

	const rows: string[][] = [];
	let row: string[] = [];
	let value = '';
	let column = -1;
	walk(xml, ({path, attributes, text}) => {
		switch (path) {
			case 'c/v':
			case 'is/t':
			case 'r/t': {
				value += text;

				break;
			}

			case 'row/c': {
				column = attributes.r ? columnOf(attributes.r) : column + 1;
				if (value !== '') {
					row[Math.min(column, maxColumns)] = show(value, attributes);
				}

				value = '';

				break;
			}

			case 'sheetData/row': {
				rows.push(Array.from(row, cell => cell ?? ''));
				row = [];
				column = -1;

				break;
			}
		// No default
		}
	});
	return rows;
}

/** The visible sheets, led by the one that was open when the file was saved. */
function sheetsOf(workbook: string): Array<Record<string, string>> {
	const sheets = attributesOf(workbook, 'sheets/sheet');
	const open = Number(attributesOf(workbook, 'bookViews/workbookView')[0]?.activeTab ?? 0);
	return [...new Set([...sheets.slice(open, open + 1), ...sheets])].filter(({state = 'visible'}) => state === 'visible');
}

export async function readWorkbook(part: Parts): Promise<Table> {
	const sheets = sheetsOf(await part('xl/workbook.xml'));
	const links = attributesOf(await part('xl/_rels/workbook.xml.rels'), 'Relationships/Relationship');
	const strings = sharedStrings(await part('xl/sharedStrings.xml'));
	const formats = numberFormats(await part('xl/styles.xml'));
	let best = {name: '', rows: sheetRows('', strings, formats), cells: 0};
	for (const {name = '', 'r:id': id} of sheets) {
		const target = links.find(link => link.Id === id)?.Target ?? '';
		// eslint-disable-next-line no-await-in-loop -- sheets are inflated only until one will do
		const rows = sheetRows(await part(target.startsWith('/') ? target.slice(1) : `xl/${target}`), strings, formats);
		const cells = sum(rows.map(row => filled(row).length));
		best = cells > best.cells ? {name, rows, cells} : best;
		if (cells >= leastCells) {
			break;
		}
	}

	const others = sheets.length > 1 ? ` of ${sheets.length} (for another, save the file with that one open)` : '';
	return {rows: best.rows, kind: `Excel, sheet ${quoted(best.name)}${others}`, dropped: []};
}
