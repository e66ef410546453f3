import {existsSync, readFileSync} from 'node:fs';
import path from 'node:path';
import type {CardSet} from '../engine/sets/card-set.js';
import {UserError} from '../engine/user-error.js';
import {attempt, newestFirst, writeAtomically} from './files.js';
import {NewerVersion, readSet, writeSet} from './formats.js';

const folderOf = (home: string): string => path.join(home, 'sets');

const fileOf = (home: string, code: string): string => path.join(folderOf(home), `${code}.json`);

export function rememberSet(home: string, set: CardSet): void {
	writeAtomically(fileOf(home, set.code), writeSet(set));
}

export function recallSet(home: string, code: string): CardSet | undefined {
	const file = fileOf(home, code);
	try {
		return existsSync(file) ? readSet(readFileSync(file, 'utf8')) : undefined;
	} catch (error) {
		const problem = error instanceof NewerVersion ? 'is from a newer version of bingo' : 'is damaged';
		throw new UserError(`${file} ${problem}. Give the set's list with --items to host it anyway.`);
	}
}

export function recentSets(home: string, most = 5): CardSet[] {
	return newestFirst(folderOf(home)).slice(0, most).flatMap(name => attempt(() => recallSet(home, path.parse(name).name)) ?? []);
}
