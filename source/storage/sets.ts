import {existsSync, readFileSync} from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type {CardSet} from '../engine/sets/card-set.js';
import {UserError} from '../engine/user-error.js';
import {attempt, newestFirst, writeAtomically} from './files.js';
import {
	deckSchema, goalSchema, jsonLine, NewerVersion, parse, setOf, text,
} from './schemas.js';

const version = 1;

function readSet(json: string): CardSet {
	const {code, deck, goal} = parse(v.object({code: text, deck: deckSchema, goal: v.optional(v.unknown())}), json, version);
	return {...setOf(code, deck), goal: v.parse(v.optional(goalSchema(deck.shape)), goal)};
}

const folderOf = (home: string): string => path.join(home, 'sets');

const fileOf = (home: string, code: string): string => path.join(folderOf(home), `${code}.json`);

export function rememberSet(home: string, {code, deck, goal}: CardSet): void {
	writeAtomically(fileOf(home, code), jsonLine({
		version, code, deck, goal,
	}));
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
