import {mkdirSync, readFileSync, renameSync} from 'node:fs';
import path from 'node:path';
import type {Match} from '../engine/match.js';
import {codeOf, reasonOf} from './system-errors.js';
import {attempt, newestFirst} from './files.js';
import {NewerVersion, readMatch} from './formats.js';

/** A saved game is a folder of two files. */
export const matchFile = (folder: string): string => path.join(folder, 'game.json');
export const deckFile = (folder: string): string => path.join(folder, 'deck.json');
export const gamesFolder = (home: string): string => path.join(home, 'games');

export type SavedGame = {
	readonly match: Match;
	readonly folder: string;
	/** The file as it was read, to tell later whether another copy of bingo has played on. */
	readonly json: string;
};

export type SavedGames = {
	/** Newest first. */
	readonly games: readonly SavedGame[];
	readonly problems: readonly string[];
	/** Whether a game that was left alone is newer than all of `games`. */
	readonly isLatestRefused: boolean;
};

function setAside(home: string, folder: string): string {
	const aside = path.join(home, 'damaged', path.basename(folder));
	const moved = attempt(() => {
		mkdirSync(path.dirname(aside), {recursive: true});
		renameSync(folder, aside);
		return true;
	});
	return moved ? `A damaged saved game was set aside in ${aside}.` : `The saved game in ${folder} is damaged.`;
}

/** Why a save that may be sound cannot be opened. Undefined when it is damaged. */
function refusal(folder: string, error: unknown): string | undefined {
	if (error instanceof NewerVersion) {
		return `The game in ${folder} was saved by a newer version of bingo, and is left alone. Upgrade to go on with it.`;
	}

	const code = codeOf(error);
	return code === undefined || code === 'ENOENT' ? undefined : `The game in ${folder} cannot be read: ${reasonOf(error)}.`;
}

export function findSavedGames(home: string, most: number): SavedGames {
	const games: SavedGame[] = [];
	const problems: string[] = [];
	let isLatestRefused = false;
	for (const name of newestFirst(gamesFolder(home), matchFile)) {
		const folder = path.join(gamesFolder(home), name);
		try {
			const json = readFileSync(matchFile(folder), 'utf8');
			const match = readMatch(json, () => readFileSync(deckFile(folder), 'utf8'));
			// Games that were opened and never played must not push a real one off the list.
			if (games.length === 0 || match.round.moves.length > 0 || match.earlier.length > 0) {
				games.push({match, folder, json});
			}
		} catch (error) {
			const reason = refusal(folder, error);
			isLatestRefused ||= reason !== undefined && games.length === 0;
			problems.push(reason ?? setAside(home, folder));
		}

		if (games.length === most) {
			break;
		}
	}

	return {games, problems, isLatestRefused};
}
