import {maxColumns} from '../../limits.js';
import {
	errorValue, hiddenValue, type Cell, type Grid, type Value,
} from './grid.js';
import type {Numbers} from './numbers.js';
import {
	amountOf, child, children, isTrue, nothing, ownText, type Element,
} from './xml.js';

/** What the sheets of a workbook share. */
export type Workbook = {readonly strings: readonly string[]; readonly numbers: Numbers; readonly asFirstRelease: boolean};

function unescaped(text: string, asFirstRelease: boolean): string {
	return asFirstRelease ? text.replaceAll('_x000D_', ' ') : text.replaceAll(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCodePoint(Number.parseInt(code, 16)));
}

/** A shared or inline string. The pronunciation guide, under rPh, is no part of it. */
export function stringOf(element: Element, asFirstRelease: boolean): string {
	return unescaped(children(element, 't', ['r']).map(run => ownText(run)).join(''), asFirstRelease).trim();
}

function valueOf(cell: Element, {strings, numbers, asFirstRelease}: Workbook): Value {
	const {t: type = 'n', s: style = '0'} = cell.attributes;
	const stored = ownText(child(cell, 'v')).trim();
	if (stored === '') {
		const isUncalculated = child(cell, 'f') !== nothing && (type !== 'str' || child(cell, 'v') === nothing);
		return stringOf(child(cell, 'is'), asFirstRelease) || (isUncalculated ? errorValue : '');
	}

	switch (type) {
		case 's': {
			return strings[Number(stored)] ?? errorValue;
		}

		case 'n': {
			// A format such as ";;;" shows nothing.
			return Number.isFinite(Number(stored)) ? numbers.number(Number(stored), Number(style)).trim() || hiddenValue : errorValue;
		}

		case 'd': {
			return numbers.date(stored, Number(style)).trim() || hiddenValue;
		}

		case 'b': {
			return isTrue(stored) ? 'TRUE' : 'FALSE';
		}

		case 'e': {
			return errorValue;
		}

		default: {
			return unescaped(stored, asFirstRelease).trim();
		}
	}
}

function columnOf(reference = ''): number | undefined {
	const letters = /^[a-z]{1,4}/i.exec(reference)?.[0];
	return letters === undefined ? undefined : [...letters].reduce((index, letter) => (index * 26) + Number.parseInt(letter, 36) - 9, 0) - 1;
}

function cellsOf(row: Element, workbook: Workbook): Cell[] {
	let column = -1;
	return children(row, 'c').flatMap(cell => {
		column = columnOf(cell.attributes.r) ?? column + 1;
		const value = valueOf(cell, workbook);
		return value === '' ? [] : [{column, value}];
	});
}

export function gridOf(sheet: Element, workbook: Workbook): Grid {
	// A filter marks the rows that it leaves out as hidden.
	const isHidden = ({attributes: {hidden, ht, width}}: Element): boolean => !workbook.asFirstRelease && (isTrue(hidden) || Number.parseFloat(ht ?? width ?? '') === 0);
	const hiddenColumns = new Uint8Array(maxColumns);
	for (const {attributes: {min, max}} of children(sheet, 'col', ['cols']).filter(range => isHidden(range))) {
		hiddenColumns.fill(1, amountOf(min) - 1, amountOf(max ?? min));
	}

	return {hiddenColumns, rows: children(sheet, 'row', ['sheetData']).map(row => ({cells: cellsOf(row, workbook), isHidden: isHidden(row)}))};
}
