import {openWizard} from '../wizard/wizard.js';
import {homeFolder} from '../storage/home.js';
import {findSavedGames, gamesOffered} from '../storage/saved-games.js';
import {lazySets} from '../storage/sets.js';
import type {Flags} from './flags.js';
import {runFrontEnd} from './front-end.js';
import {readOptions} from './options.js';
import {playerNotices} from './players.js';

export default async function play(flags: Flags): Promise<number> {
	const options = await readOptions(flags);
	if (options.game) {
		return runFrontEnd(options, openWizard(options), playerNotices(flags));
	}

	const {games, problems} = findSavedGames(homeFolder(), gamesOffered);
	return runFrontEnd(options, openWizard(options, {saved: games, sets: lazySets(homeFolder())}), [...playerNotices(flags), ...problems]);
}
