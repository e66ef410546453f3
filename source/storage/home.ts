import path from 'node:path';
import process from 'node:process';
import envPaths from 'env-paths';

/** The folder for all that bingo stores. Even list copies go here: a cache folder may be emptied before the trip. */
export function homeFolder(): string {
	const home = process.env.BINGO_HOME;
	return home ? path.resolve(home) : envPaths('bingo-tui', {suffix: ''}).data;
}
