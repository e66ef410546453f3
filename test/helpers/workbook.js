import {Buffer} from 'node:buffer';
import {strToU8, zipSync} from 'fflate';

/** An .xlsx file from sheets of rows. A cell is text, a number, or `{date}` with a day's serial number. */
export function workbook(sheets, {open = 0} = {}) {
	const strings = [];
	const cellXml = (cell, place) => typeof cell === 'string'
		? `<c r="${place}" t="s"><v>${strings.push(cell) - 1}</v></c>`
		: `<c r="${place}" s="${cell.date ? 1 : 0}"><v>${cell.date ?? cell}</v></c>`;
	const rowXml = (row, index) => `<row r="${index + 1}">${row.map((cell, column) => cellXml(cell, `${'ABCDE'[column]}${index + 1}`)).join('')}</row>`;
	const sheetXml = rows => `<worksheet><sheetData>${rows.map((row, index) => rowXml(row, index)).join('')}</sheetData></worksheet>`;
	const each = write => sheets.map((_, index) => write(index)).join('');
	const tabs = each(index => `<sheet name="Sheet ${index}" r:id="id${index}"/>`);
	const files = {
		'xl/workbook.xml': `<workbook xmlns:r="r"><bookViews><workbookView activeTab="${open}"/></bookViews><sheets>${tabs}</sheets></workbook>`,
		'xl/_rels/workbook.xml.rels': `<Relationships>${each(index => `<Relationship Id="id${index}" Target="worksheets/${index}.xml"/>`)}</Relationships>`,
		...Object.fromEntries(sheets.map((rows, index) => [`xl/worksheets/${index}.xml`, sheetXml(rows)])),
		'xl/sharedStrings.xml': `<sst>${strings.map(text => `<si><t>${text.replaceAll('&', '&amp;')}</t></si>`).join('')}</sst>`,
		'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
	};
	return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)]))));
}
