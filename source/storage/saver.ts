import {randomUUID} from 'node:crypto';
import {existsSync, utimesSync} from 'node:fs';
import path from 'node:path';
import {isPlayed, type Match} from '../engine/match.js';
import {
	appendTo, attempt, remove, rename, writeAtomically,
} from './files.js';
import {createFlusher} from './flusher.js';
import {logChanges, wholeLog} from './log.js';
import {
	gamesFolder, isLog, logEnding, readMoves, unplayedEnding, type SavedGame,
} from './saved-games.js';
import {reasonOf} from './system-errors.js';

export type Saver = {
	/** Returns a warning if the match could not be saved. `origin` is the save that it was resumed from. */
	readonly save: (match: Match, origin?: SavedGame) => string | undefined;
	readonly discard: () => void;
};

/** Removes a save that has been resumed. If it has moved on since it was read, it stays, as a game of its own. */
function retire({place, text}: SavedGame): void {
	// Once it is renamed, a copy that is still playing it can add nothing, and writes it afresh.
	const claimed = path.join(path.dirname(place), randomUUID() + (isLog(place) ? logEnding : ''));
	attempt(() => {
		rename(place, claimed);
		if (readMoves(claimed) === text) {
			// Hidden first, so that being killed here leaves nothing that looks damaged.
			const hidden = path.join(path.dirname(claimed), `.${path.basename(claimed)}`);
			rename(claimed, hidden);
			remove(hidden);
		}
	});
}

/** Saves one match. Each running copy of bingo writes only to a file of its own, so there are no locks to go stale. */
export function createSaver(home: string): Saver {
	const stem = path.join(gamesFolder(home), randomUUID());
	const flusher = createFlusher();
	let file = stem + unplayedEnding;
	/** What the file holds. Undefined after a failure, which may have left half a line. */
	let saved: Match | undefined;
	let changedAt = new Date();
	let resumed: SavedGame | undefined;

	function append(changes: string): boolean {
		appendTo(file, changes);
		flusher.flush(file);
		// The file may have been taken over since it was opened.
		return existsSync(file);
	}

	function write(match: Match): void {
		const before = saved;
		saved = undefined;
		changedAt = match === before ? changedAt : new Date();
		if (isPlayed(match) && file !== stem + logEnding) {
			attempt(() => {
				rename(file, stem + logEnding);
			});
			file = stem + logEnding;
		}

		const changes = before && logChanges(before, match);
		if (changes === undefined || !attempt(() => append(changes))) {
			flusher.letGo();
			writeAtomically(file, wholeLog(match));
			// Written again with nothing new, it must not pass for later than the copy that took it over.
			if (match === before) {
				utimesSync(file, changedAt, changedAt);
			}
		}

		saved = match;
	}

	return {
		save(match, origin) {
			resumed ??= origin;
			try {
				write(match);
			} catch (error) {
				return `This game is not being saved: ${reasonOf(error)}.`;
			}

			if (resumed) {
				retire(resumed);
				resumed = undefined;
			}

			return undefined;
		},
		discard() {
			attempt(() => {
				remove(file);
			});
		},
	};
}
