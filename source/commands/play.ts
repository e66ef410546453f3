import {openWizard} from '../wizard/wizard.js';
import {homeFolder} from '../storage/home.js';
import {findSavedGames} from '../storage/saved-games.js';
import {recentSets} from '../storage/sets.js';
import type {Flags} from './flags.js';
import {runFrontEnd} from './front-end.js';
import {readOptions} from './options.js';
import {playerNotices} from './players.js';

const gamesOffered = 8;

export default async function play(flags: Flags): Promise<number> {
	const options = await readOptions(flags);
	if (options.game) {
		return runFrontEnd(options, openWizard(options), playerNotices(flags));
	}

	const {games, problems} = findSavedGames(homeFolder(), gamesOffered);
	return runFrontEnd(options, openWizard(options, {saved: games, sets: recentSets(homeFolder())}), [...playerNotices(flags), ...problems]);
}
