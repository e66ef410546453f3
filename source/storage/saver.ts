import {randomUUID} from 'node:crypto';
import {
	existsSync, readFileSync, renameSync, rmSync,
} from 'node:fs';
import path from 'node:path';
import type {Deck} from '../engine/deck.js';
import type {Match} from '../engine/match.js';
import {reasonOf} from './system-errors.js';
import {attempt, writeAtomically} from './files.js';
import {writeDeck, writeMatch} from './formats.js';
import {
	deckFile, gamesFolder, matchFile, type SavedGame,
} from './saved-games.js';

export type Saver = {
	/** Returns a warning if the match could not be saved. `origin` is the save that it was resumed from. */
	readonly save: (match: Match, origin?: SavedGame) => string | undefined;
	readonly discard: () => void;
};

/** Saves one match. Each running copy of bingo writes only to a folder of its own, so there are no locks to go stale. */
export function createSaver(home: string): Saver {
	const newFolder = (): string => path.join(gamesFolder(home), randomUUID());
	let folder: string | undefined;
	let savedDeck: Deck | undefined;

	/** Takes a save over by renaming it, which only one copy can do. A copy still playing it writes it afresh. */
	function takeOver(origin: SavedGame): string | undefined {
		const own = newFolder();
		return attempt(() => {
			renameSync(origin.folder, own);
			// If it has moved on since it was read, it is now a game of its own.
			return readFileSync(matchFile(own), 'utf8') === origin.json ? own : undefined;
		});
	}

	function write(to: string, match: Match): void {
		const {deck} = match.round.setup;
		const file = deckFile(to);
		const ensureDeck = (): void => {
			if (savedDeck !== deck || !existsSync(file)) {
				writeAtomically(file, writeDeck(deck));
				savedDeck = deck;
			}
		};

		ensureDeck();
		writeAtomically(matchFile(to), writeMatch(match));
		// The folder may have been taken over between those two.
		ensureDeck();
	}

	return {
		save(match, origin) {
			folder ??= (origin && takeOver(origin)) ?? newFolder();
			try {
				write(folder, match);
				return undefined;
			} catch (error) {
				return `This game is not being saved: ${reasonOf(error)}.`;
			}
		},
		discard() {
			attempt(() => {
				if (folder) {
					// The game's file goes first, so that being killed here leaves nothing that looks damaged.
					rmSync(matchFile(folder), {force: true});
					rmSync(folder, {recursive: true, force: true});
				}
			});
		},
	};
}
