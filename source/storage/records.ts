import {appendFileSync, readFileSync} from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import type {Result} from '../engine/match.js';
import {attempt, makeFolder} from './files.js';
import {retrying} from './retry.js';
import {jsonLine, parse, text} from './schemas.js';

const version = 1;
const lineSchema = v.object({results: v.array(v.object({name: text, hasWon: v.boolean()}))});

/** Every result on this machine, oldest first. */
export type RecordBook = {
	readonly read: () => Result[];
	readonly add: (results: readonly Result[]) => void;
};

/** A line for each round, only ever appended, so that two copies of bingo cannot lose each other's. */
export function openRecordBook(home: string): RecordBook {
	const file = path.join(home, 'records.jsonl');
	const content = (): string => attempt(() => readFileSync(file, 'utf8')) ?? '';
	return {
		read: () => content().split('\n').filter(Boolean).flatMap(line => attempt(() => parse(lineSchema, line, version).results) ?? []),
		add(results) {
			// A disk that cannot be written has been reported by the save.
			attempt(() => {
				makeFolder(home);
				retrying(file, () => {
					// A torn line must not take this one with it.
					appendFileSync(file, (/[^\n]/.test(content().slice(-1)) ? '\n' : '') + jsonLine({version, results}));
				});
			});
		},
	};
}
