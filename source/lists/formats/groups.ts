import {clean} from '../../text/clean.js';
import {sampled} from '../../text/phrases.js';
import {maxCells, maxNesting, tooMany} from '../limits.js';
import {quoted} from '../report.js';
import {ColumnNeeded} from '../table/columns.js';
import {isItemHeading} from '../table/headings.js';
import type {Table} from '../table/table.js';

export type Mapping = Record<string, unknown>;

/** One of the lists in a tree, and the keys that lead to it. */
export type Group = {readonly path: readonly string[]; readonly list: readonly unknown[]};

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export const isMapping = (value: unknown): value is Mapping => typeof value === 'object' && value !== null && !isList(value);

const isSame = (one: string, other: string): boolean => clean(one).toLowerCase() === clean(other).toLowerCase();

const keyOf = ({path}: Group): string => path.at(-1) ?? '';

/** Whether a list's entries are groups, as in `[{category, items: […]}]`, and not items with some lists about them. */
function holdsGroups(list: readonly unknown[], wanted: string): boolean {
	const fields = list.slice(0, 50).flatMap(entry => isMapping(entry) ? Object.entries(entry).slice(0, 50) : []);
	const keys = fields.flatMap(([key, value]) => isList(value) ? key : []);
	const namesText = fields.some(([key, value]) => !isList(value) && isSame(key, wanted));
	const isNamed = keys.some(key => isSame(key, wanted) || /^(?:item|word|phrase|term|goal|square|entrie|prompt|tile)s$/i.test(key));
	return keys.length > 0 && !namesText && (isNamed || keys.length === fields.length);
}

/** Every list in the tree, the shallowest first. */
export function groupsIn(root: unknown, wanted = ''): Group[] {
	const groups: Group[] = [];
	// YAML's aliases can repeat one object a billion times, so each is visited once.
	const paths = new Map<unknown, readonly string[]>([[root, []]]);
	for (const [value, path] of paths) {
		const isGroup = isList(value) && !holdsGroups(value, wanted);
		if (isGroup && value.length > 0) {
			groups.push({path, list: value});
		} else if (path.length < maxNesting && (isList(value) || isMapping(value))) {
			for (const [key, inner] of Object.entries(value).filter(([, inner]) => (isList(inner) || isMapping(inner)) && !paths.has(inner))) {
				paths.set(inner, isList(value) ? path : [...path, key]);
			}
		}

		if (paths.size > maxCells) {
			throw tooMany();
		}
	}

	return groups;
}

const tier = /^(?:\D{0,12}\d+|(?:very[ _-]?)?(?:easy|medium|hard)|common|uncommon|rare|epic|legendary|[bingo])$/i;

/** The keys at which the groups' paths first differ. */
function branchesOf(groups: readonly Group[]): string[] {
	const depth = groups[0]?.path.findIndex((key, level) => groups.some(({path}) => path[level] !== key)) ?? -1;
	return [...new Set(groups.map(group => group.path[depth] ?? keyOf(group)))];
}

function evident(groups: readonly Group[]): readonly Group[] | undefined {
	const shallowest = groups.filter(({path}) => path.length === groups[0]?.path.length);
	const named = shallowest.filter(group => isItemHeading(keyOf(group)));
	const areParts = (some: readonly Group[]): boolean => branchesOf(some).every(key => tier.test(key))
		|| (new Set(some.map(group => keyOf(group))).size === 1 && !some.some(group => tier.test(keyOf(group))));
	return [shallowest, named].find(some => some.length === 1) ?? [shallowest, named].find(some => some.length > 0 && areParts(some));
}

function named(groups: readonly Group[], name: string): readonly Group[] {
	const under = groups.filter(({path}) => path.some(key => isSame(key, name)));
	return under.length === 0 && name === 'all' && groups.length > 1 ? groups : under;
}

/** `column` may name a key on the way to some lists, and after a dot one of their columns. */
export function chooseGroups(groups: readonly Group[], column = ''): NonNullable<Table['groups']> & {readonly chosen: readonly Group[]} {
	const branches = groups.length > 1 ? branchesOf(groups) : [];
	const choices = branches.length > 1 ? [...branches.slice(0, 50).map(key => ({value: key, label: quoted(key)})), {value: 'all', label: 'all of them'}] : [];
	const dot = column.lastIndexOf('.');
	const taken = [column, column.slice(0, Math.max(0, dot))].find(name => name !== '' && named(groups, name).length > 0);
	if (taken !== undefined) {
		return {
			choices, taken, chosen: named(groups, taken), column: taken === column ? undefined : column.slice(dot + 1),
		};
	}

	const chosen = evident(groups);
	if (!chosen) {
		throw new ColumnNeeded(`holds several lists: ${sampled(branches.map(key => quoted(key)), 8)}.`, choices, 'Choose with --column NAME|all.');
	}

	return {choices, chosen};
}
