import {Buffer} from 'node:buffer';
import {existsSync, readFileSync} from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import {digest} from '../engine/random.js';
import type {CardSet} from '../engine/sets/card-set.js';
import {decode} from '../engine/sets/set-code.js';
import {newestFirst, writeAtomically} from './files.js';
import {
	deckSchema, jsonLine, NewerVersion, parse, setOf,
} from './schemas.js';
import {salvage, soundGoal, type Salvaged} from './set-salvage.js';
import {reasonOf} from './system-errors.js';

const version = 1;

/** A file that may well be sound, and so is left alone. */
export type Closed = {readonly kind: 'newer'; readonly file: string} | {readonly kind: 'unreadable'; readonly file: string; readonly reason: string};

export type Recalled =
	| {readonly kind: 'none'}
	| {readonly kind: 'sound'; readonly set: CardSet}
	| {readonly kind: 'damaged'; readonly file: string; readonly salvage: (rebuilt: CardSet) => Salvaged}
	| Closed;

/** A pool's code knows only its size, so its file has to vouch for the items. */
function digestOf({code, deck}: CardSet): string | undefined {
	if (decode(code).pool === undefined) {
		return undefined;
	}

	const {buffer, byteOffset, byteLength} = digest([code, ...deck.items]);
	return Buffer.from(buffer, byteOffset, byteLength).toString('hex');
}

function readSet(json: string, code: string, rebuilt: CardSet | undefined): CardSet {
	const stored = parse(v.object({
		code: v.literal(code), deck: deckSchema, goal: v.optional(v.unknown()), digest: v.optional(v.string()),
	}), json, version);
	const set = {...setOf(code, stored.deck), goal: soundGoal(stored.goal, stored.deck)};
	// The first release wrote no digest, and then only the list can show that a pool is wrong.
	const isWhole = stored.digest === undefined ? digestOf(rebuilt ?? set) === digestOf(set) : stored.digest === digestOf(set);
	if (!isWhole || (stored.goal !== undefined && !set.goal)) {
		throw new RangeError(`Set ${code} has been changed`);
	}

	return set;
}

const folderOf = (home: string): string => path.join(home, 'sets');

const fileOf = (home: string, code: string): string => path.join(folderOf(home), `${code}.json`);

export function rememberSet(home: string, set: CardSet): void {
	const {code, deck, goal} = set;
	writeAtomically(fileOf(home, code), jsonLine({
		version, code, deck, goal, digest: digestOf(set),
	}));
}

/** `rebuilt` is the set as its list deals it, where that is at hand. */
export function recallSet(home: string, code: string, rebuilt?: CardSet): Recalled {
	const file = fileOf(home, code);
	if (!existsSync(file)) {
		return {kind: 'none'};
	}

	let json: string;
	try {
		json = readFileSync(file, 'utf8');
	} catch (error) {
		return {kind: 'unreadable', file, reason: reasonOf(error)};
	}

	try {
		return {kind: 'sound', set: readSet(json, code, rebuilt)};
	} catch (error) {
		return error instanceof NewerVersion ? {kind: 'newer', file} : {kind: 'damaged', file, salvage: set => salvage(json, set)};
	}
}

/** Only sound sets count towards `most`. */
export function recentSets(home: string, most = 5): CardSet[] {
	const sets: CardSet[] = [];
	for (const name of newestFirst(folderOf(home))) {
		const recalled = sets.length < most && name.endsWith('.json') ? recallSet(home, path.parse(name).name) : undefined;
		if (recalled?.kind === 'sound') {
			sets.push(recalled.set);
		}
	}

	return sets;
}
