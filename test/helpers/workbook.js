import {Buffer} from 'node:buffer';
import {strToU8, zipSync} from 'fflate';

const relation = (id, type, target) => `<Relationship Id="${id}" Type="/relationships/${type}" Target="${target}"/>`;

/** An .xlsx file of one sheet. A cell is text, a number, or `{date}` with a day's serial number. */
export function workbook(rows, padding = '') {
	const strings = [];
	const cellXml = (cell, place) => typeof cell === 'string'
		? `<c r="${place}" t="s"><v>${strings.push(cell) - 1}</v></c>`
		: `<c r="${place}" s="${cell.date ? 1 : 0}"><v>${cell.date ?? cell}</v></c>`;
	const sheet = rows.map((row, index) => `<row r="${index + 1}">${row.map((cell, column) => cellXml(cell, `${'ABCDE'[column]}${index + 1}`)).join('')}</row>`);
	const relations = [relation('one', 'worksheet', 'worksheets/sheet1.xml'), relation('two', 'sharedStrings', 'sharedStrings.xml'), relation('three', 'styles', 'styles.xml')];
	const files = {
		'xl/workbook.xml': '<workbook xmlns:r="r"><sheets><sheet name="Words" sheetId="1" r:id="one"/></sheets></workbook>',
		'xl/_rels/workbook.xml.rels': `<Relationships>${relations.join('')}</Relationships>`,
		'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${sheet.join('')}${padding}</sheetData></worksheet>`,
		'xl/sharedStrings.xml': `<sst>${strings.map(text => `<si><t>${text.replaceAll('&', '&amp;')}</t></si>`).join('')}</sst>`,
		'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
	};
	return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}
