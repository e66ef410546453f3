import type {Plan} from '../engine/goals/programme.js';
import {parseSold} from '../engine/sets/sold.js';
import {UsageError} from '../engine/user-error.js';
import {homeFolder} from '../storage/home.js';
import {findHostedGames} from '../storage/saved-games.js';
import {lazySets} from '../storage/sets.js';
import {checkChoices} from '../wizard/hosting.js';
import {openWizard} from '../wizard/wizard.js';
import type {Flags} from './flags.js';
import {runFrontEnd} from './front-end.js';
import {readOptions} from './options.js';
import {checkRoomFlags} from './room-options.js';
import {readSetOptions} from './set-by-code.js';

async function planOf({programme, goal, offline = false}: Flags): Promise<Plan | undefined> {
	if (programme === undefined) {
		return undefined;
	}

	if (goal !== undefined) {
		throw new UsageError('--programme gives the goals, so --goal does not go with it.');
	}

	const {readProgramme} = await import('../lists/programme.js');
	return readProgramme(programme, offline);
}

export default async function host(flags: Flags, code: string | undefined): Promise<number> {
	checkRoomFlags(flags);
	const {options: given, notices} = code === undefined ? {options: await readOptions(flags), notices: []} : await readSetOptions(flags, code);
	const options = {...given, sold: flags.sold === undefined ? undefined : parseSold(flags.sold), plan: await planOf(flags)};
	const wizard = openWizard(options, {isHost: true, sets: lazySets(homeFolder()), saved: findHostedGames(homeFolder())});
	checkChoices(wizard);
	return runFrontEnd(options, wizard, notices);
}
