import {figure} from '../../../text/phrases.js';
import {fewestItems, ListError} from '../../limits.js';
import {counted, quoted} from '../../report.js';
import type {Table} from '../../table/table.js';
import {cellsIn, visibleRows, type Grid} from './grid.js';

type Tab = {
	readonly name: string;
	readonly isOpen: boolean;
	readonly isHidden: boolean;
	readonly read: () => Grid | Promise<Grid>;
};

/** Reads the sheet that was open when the file was saved, or else the first with enough in it. Hidden cells count, so a filter does not change the choice. */
export async function readBestSheet(program: string, sheets: readonly Tab[]): Promise<Table> {
	const visible = sheets.filter(({isHidden}) => !isHidden);
	let best: {name: string; grid: Grid; cells: number} | undefined;
	for (const {name, read} of visible.toSorted((a, b) => Number(b.isOpen) - Number(a.isOpen))) {
		// eslint-disable-next-line no-await-in-loop -- sheets are inflated only until one will do
		const grid = await read();
		const cells = cellsIn(grid.rows);
		best = best && best.cells >= cells ? best : {name, grid, cells};
		if (cells >= fewestItems) {
			break;
		}
	}

	if (!best) {
		throw new ListError('has no visible sheet.');
	}

	const table = visibleRows(best.grid);
	const others = visible.length > 1 ? ` of ${figure(visible.length)} (for another, save the file with that one open)` : '';
	return {
		kind: `${program}, sheet ${quoted(best.name)}${others}`,
		rows: table.rows,
		dropped: [...table.dropped, ...counted(sheets.length - visible.length, 'hidden sheet', '', 0)],
	};
}
