import {
	existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync,
} from 'node:fs';
import {open, type FileHandle} from 'node:fs/promises';
import path from 'node:path';
import process from 'node:process';
import {setTimeout} from 'node:timers/promises';
import {codeOf} from './system-errors.js';

export function temporaryName(file: string): string {
	return path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}.tmp`);
}

// Waiting for the disk itself would delay every key, so that is done behind the frame. Windows cannot replace a file that is open.
const isFlushedLater = process.platform !== 'win32';
const frameTime = 10;

// While the last file is held open, replacing it need not wait for its space to be freed.
let held: FileHandle | undefined;

async function flushLater(file: string): Promise<void> {
	try {
		await setTimeout(frameTime);
		const handle = await open(file);
		const replaced = held;
		held = handle;
		await Promise.all([handle.sync(), replaced?.close()]);
	} catch {
		// The file may have been moved or removed by now.
	}
}

/** Node's own recursive `mkdir` reports a read-only disk as a missing file. */
function makeFolder(folder: string): void {
	if (!existsSync(folder) && folder !== path.dirname(folder)) {
		makeFolder(path.dirname(folder));
		try {
			mkdirSync(folder);
		} catch (error) {
			if (codeOf(error) !== 'EEXIST') {
				throw error;
			}
		}
	}
}

/**
Replaces a file whole or not at all. It is synchronous, so that a move outlives the process before it is drawn.
The libraries for this retry for a second on a read-only disk, which would stall every key.
*/
export function writeAtomically(file: string, text: string): void {
	const temporary = temporaryName(file);
	makeFolder(path.dirname(file));
	try {
		writeFileSync(temporary, text, {flush: !isFlushedLater});
		renameSync(temporary, file);
	} catch (error) {
		rmSync(temporary, {force: true});
		throw error;
	}

	if (isFlushedLater) {
		void flushLater(file);
	}
}

/** The entries of a folder, newest first, going by `dated(entry)`. One that cannot be dated is skipped. */
export function newestFirst(folder: string, dated = (entry: string): string => entry): string[] {
	const entries = attempt(() => readdirSync(folder)) ?? [];
	return entries
		.filter(name => !name.startsWith('.'))
		.map(name => ({name, time: attempt(() => statSync(dated(path.join(folder, name))).mtimeMs) ?? -1}))
		.filter(({time}) => time >= 0)
		.sort((a, b) => b.time - a.time)
		.map(({name}) => name);
}

/** For file work whose failure only means "there is none". */
export function attempt<T>(work: () => T): T | undefined {
	try {
		return work();
	} catch {
		return undefined;
	}
}
