import {sum} from '../../engine/arrays.js';
import {count, sampled} from '../../text/phrases.js';
import {
	ListError, maxCells, maxColumns, maxEntries, maxNesting, tooMany,
} from '../limits.js';
import type {Reading} from '../reading.js';
import {counted, quoted} from '../report.js';
import {isItemHeading} from '../table/headings.js';
import type {Row, Table} from '../table/table.js';
import {listOf} from './format.js';
import {
	chooseGroups, groupsIn, isList, isMapping, type Group,
} from './groups.js';

const textOf = (value: unknown): string => typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

const emptyIn = (rows: readonly Row[]): Table['dropped'] => counted(rows.filter(row => row.join('').trim() === '').length, 'item', ' with no text');

/** Counts first, since YAML's aliases make a small file of any number of entries. */
function joined(lists: ReadonlyArray<readonly unknown[]>): unknown[] {
	if (sum(lists.map(({length}) => length)) > maxCells) {
		throw tooMany();
	}

	return lists.flat();
}

function readRecords(list: readonly unknown[], kind: string): Table {
	const names = [...new Set(joined([...new Set(list)].map(entry => isMapping(entry) ? Object.keys(entry) : [])))].map(String);
	if (names.length > maxColumns) {
		throw new ListError(`has objects with more than ${maxColumns} different keys.`, 'Use an array of strings.');
	}

	if (list.length > maxEntries || list.length * names.length > maxCells) {
		throw tooMany();
	}

	// A bare string among the objects stands for itself, whichever key is chosen.
	const rows = list.map(entry => names.map(key => textOf(isMapping(entry) ? entry[key] : entry)));
	return {
		kind, names, rows, dropped: emptyIn(rows),
	};
}

function readArray(list: readonly unknown[], kind: string, depth = 0): Table {
	if (list.every(row => isList(row)) && list.length > 0 && joined(list).every(cell => !isList(cell) && !isMapping(cell))) {
		const rows = list.map(row => row.map(cell => textOf(cell)));
		return {kind, rows, dropped: emptyIn(rows)};
	}

	// Tiers, or groups without names.
	if (list.some(entry => isList(entry)) && depth < maxNesting) {
		return readArray(joined(list.map(entry => isList(entry) ? entry : [entry])), kind, depth + 1);
	}

	// In YAML, "- Note: this" is an object, though its writer meant a phrase.
	const phrases = list.map(entry => {
		const [pair, ...others] = isMapping(entry) ? Object.entries(entry) : [];
		return pair && others.length === 0 && !isItemHeading(pair[0]) && typeof pair[1] === 'string' ? pair.join(': ') : entry;
	});
	const mappings = list.filter(entry => isMapping(entry));
	const arePhrases = mappings.length < list.length / 2 || (mappings.length > 2 && new Set(mappings.map(entry => Object.keys(entry).join(','))).size === mappings.length);
	if (!arePhrases || phrases.some(entry => isMapping(entry))) {
		return readRecords(mappings.length < list.length / 2 ? phrases : list, kind);
	}

	const texts = phrases.map(entry => textOf(entry));
	return listOf(texts, kind, emptyIn(texts.map(text => [text])));
}

/** An object without arrays: words and their meanings, or records by their ids. */
function readMapping(root: unknown, kind: string): Table {
	const entries = isMapping(root) ? Object.entries(root) : [];
	const values = entries.map(([, value]) => value);
	if (entries.length === 1 && values[0] !== root && isMapping(values[0]) && Object.keys(values[0]).length > 1) {
		return readMapping(values[0], kind);
	}

	if (entries.length < 3) {
		throw new ListError('holds no array of items.');
	}

	return values.every(value => isMapping(value))
		? readRecords(values, kind)
		: {
			kind, names: [], rows: entries.map(([key, value]) => [key, textOf(value)]), dropped: [],
		};
}

const namesOf = (groups: readonly Group[]): string => sampled([...new Set(groups.map(({path}) => path.join('.')))].map(name => quoted(name)), 3);

/** Finds the rows in parsed JSON, YAML or JavaScript. */
export function readTree(root: unknown, kind: string, {column}: Reading): Table {
	const groups = groupsIn(root, column);
	if (groups.length === 0) {
		return isList(root) ? readArray(root, kind) : readMapping(root, kind);
	}

	const {chosen, ...choice} = chooseGroups(groups, column);
	const name = chosen.length > 1 ? `, ${count(chosen.length, 'list')} joined` : (chosen[0]?.path.length ? `, the array ${quoted(chosen[0].path.at(-1) ?? '')}` : '');
	const table = readArray(joined(chosen.map(({list}) => list)), kind + name);
	const isChosen = new Set(chosen);
	const others = groups.filter(group => !isChosen.has(group));
	return {...table, groups: choice, dropped: [...table.dropped, ...counted(sum(others.map(({list}) => list.length)), 'item', ` of ${namesOf(others)}`)]};
}

export function syntaxError(format: string, text: string, line: number, reason: string): ListError {
	const hint = /[“”‘’]/.test(text.split('\n', line).at(-1) ?? '') ? 'It has curly quotes: type straight ones (") in their place.' : undefined;
	return new ListError(`has a ${format} syntax error on line ${line}: ${reason}.`, hint);
}
