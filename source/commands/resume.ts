import {UserError} from '../engine/user-error.js';
import {resume} from '../wizard/wizard.js';
import {homeFolder} from '../storage/home.js';
import {findSavedGames} from '../storage/saved-games.js';
import type {Flags} from './flags.js';
import {runFrontEnd} from './front-end.js';
import {readOptions} from './options.js';

export default async function resumeLatest(flags: Flags): Promise<number> {
	const options = await readOptions(flags);
	const {games: [latest], problems, isLatestRefused} = findSavedGames(homeFolder(), 1);
	if (!latest || isLatestRefused) {
		const way = latest ? 'For an older game, run bingo and choose Continue.' : `There is no ${problems.length > 0 ? 'other ' : ''}unfinished game. Start one with: bingo`;
		throw new UserError([...problems, way].join(' '));
	}

	return runFrontEnd(options, resume(latest), problems);
}
