import {isPlayed} from '../engine/match.js';
import {hostingOf, setOf} from '../engine/setup.js';
import {UserError} from '../engine/user-error.js';
import {resume} from '../wizard/resuming.js';
import {homeFolder} from '../storage/home.js';
import {findHostedGames, findSavedGames, hostedWith} from '../storage/saved-games.js';
import {lazySets} from '../storage/sets.js';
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

	// Hosting the same cards again, and leaving at once, must not hide the game that was interrupted.
	const {setup} = latest.match.round;
	const interrupted = hostingOf(setup) && !isPlayed(latest.match) ? hostedWith(findHostedGames(homeFolder()), setup.deck, setOf(setup)) : undefined;
	return runFrontEnd(options, resume(interrupted ?? latest, lazySets(homeFolder())), problems);
}
