import {count, sampled} from '../../text/phrases.js';
import {
	ListError, maxCells, maxColumns, maxEntries, maxNesting, tooMany,
} from '../limits.js';
import {quoted} from '../report.js';
import {readColumns} from '../table/columns.js';
import {isItemHeading} from '../table/headings.js';
import {readTable} from '../table/index.js';
import type {ColumnOptions, Entries} from './format.js';

type Found = {readonly key: string; readonly list: unknown[]};

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null && !isList(value);

const textOf = (value: unknown): string => typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

/** The arrays that an object holds, at the shallowest level that has any. */
function listsIn(root: unknown): Found[] {
	// YAML's aliases can repeat one object a billion times, so each is visited once.
	let level = new Set([root]);
	for (let depth = 0; depth < maxNesting && level.size > 0; depth++) {
		const entries = [...level].filter(value => isRecord(value)).flatMap(record => Object.entries(record));
		const lists = entries.flatMap(([key, list]) => isList(list) && list.length > 0 ? [{key, list}] : []);
		if (lists.length > 0) {
			return lists;
		}

		level = new Set(entries.map(([, value]) => value));
	}

	return [];
}

function chooseList(lists: readonly Found[], wanted: string | undefined): Found {
	const named = lists.filter(({key}) => key.toLowerCase() === wanted?.toLowerCase());
	const [found] = [named, lists, lists.filter(({key}) => isItemHeading(key))].find(choices => choices.length === 1) ?? [];
	if (!found) {
		throw lists.length === 0
			? new ListError('holds no array of items.')
			: new ListError(`holds several arrays: ${sampled(lists.map(({key}) => quoted(key)), 8)}.`, 'Choose one with --column NAME.');
	}

	return found;
}

function readRecords(list: readonly unknown[], kind: string, options: ColumnOptions): Entries {
	const records = list.filter(entry => isRecord(entry));
	const keys = new Set<string>();
	for (const record of new Set(records)) {
		for (const key of Object.keys(record)) {
			keys.add(key);
		}
	}

	if (keys.size > maxColumns) {
		throw new ListError(`has objects with more than ${maxColumns} different keys.`, 'Use an array of strings.');
	}

	if (list.length > maxEntries || list.length * keys.size > maxCells) {
		throw tooMany();
	}

	const header = [...keys];
	// A bare string among the objects stands for itself, whichever key is chosen.
	const rows = list.map(entry => header.map(key => textOf(isRecord(entry) ? entry[key] : entry)));
	return {...readColumns({header, rows}, options), kind};
}

function readArray(list: readonly unknown[], kind: string, options: ColumnOptions): Entries {
	if (list.every(entry => isList(entry))) {
		const cells = list.flatMap(row => row.slice(0, 1));
		// Bingosync's generators group their goals in tiers.
		return cells.some(cell => isRecord(cell)) && new Set(list).size === list.length
			? readRecords(list.flat(), kind, options)
			: readTable([...new Set(list)].map(row => row.map(cell => textOf(cell))), kind, options);
	}

	// In YAML, "- Note: this" is an object, though its writer meant a phrase.
	const phrases = list.map(entry => {
		const [pair, ...others] = isRecord(entry) ? Object.entries(entry) : [];
		return pair && others.length === 0 && !isItemHeading(pair[0]) && typeof pair[1] === 'string' ? pair.join(': ') : entry;
	});
	const isMostlyText = list.filter(entry => isRecord(entry)).length < list.length / 2;
	if (list.some(entry => isList(entry))) {
		throw new ListError(`has a list inside its list, at entry ${list.findIndex(entry => isList(entry)) + 1}.`, 'Use a flat list.');
	}

	if (!isMostlyText || phrases.some(entry => isRecord(entry))) {
		return readRecords(isMostlyText ? phrases : list, kind, options);
	}

	const texts = phrases.map(entry => textOf(entry)).filter(text => text !== '');
	return {texts, kind, dropped: texts.length < list.length ? [count(list.length - texts.length, 'empty item')] : []};
}

/** Finds the items in parsed JSON or YAML. */
export function readTree(root: unknown, kind: string, options: ColumnOptions): Entries {
	if (isList(root)) {
		return readArray(root, kind, options);
	}

	const {key, list} = chooseList(listsIn(root), options.column);
	const isChosen = key.toLowerCase() === options.column?.toLowerCase();
	return {...readArray(list, `${kind}, the array ${quoted(key)}`, isChosen ? {clues: options.clues} : options), key};
}

export function syntaxError(format: string, text: string, line: number, reason: string): ListError {
	const hint = /[“”‘’]/.test(text.split('\n', line).at(-1) ?? '') ? 'It has curly quotes: type straight ones (") in their place.' : undefined;
	return new ListError(`has a ${format} syntax error on line ${line}: ${reason}.`, hint);
}
