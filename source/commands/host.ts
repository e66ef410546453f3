import {parseSold} from '../engine/sets/sold.js';
import {UsageError} from '../engine/user-error.js';
import {homeFolder} from '../storage/home.js';
import {findHostedGames} from '../storage/saved-games.js';
import {lazySets} from '../storage/sets.js';
import type {Options} from '../wizard/options.js';
import {checkChoices} from '../wizard/hosting.js';
import {openWizard} from '../wizard/wizard.js';
import type {Flags} from './flags.js';
import {runFrontEnd} from './front-end.js';
import {readOptions} from './options.js';
import {checkRoomFlags} from './room-options.js';
import {readSetOptions} from './set-by-code.js';

async function eveningOf({programme, sold, goal, offline = false}: Flags): Promise<Pick<Options, 'plan' | 'sold'>> {
	if (programme !== undefined && goal !== undefined) {
		throw new UsageError('--programme gives the goals, so --goal does not go with it.');
	}

	const reader = programme === undefined ? undefined : await import('../lists/programme.js');
	return {sold: sold === undefined ? undefined : parseSold(sold), plan: await reader?.readProgramme(programme ?? '', offline)};
}

export default async function host(flags: Flags, code: string | undefined): Promise<number> {
	checkRoomFlags(flags);
	const {options: given, notices} = code === undefined ? {options: await readOptions(flags), notices: []} : await readSetOptions(flags, code);
	const options = {...given, ...await eveningOf(flags)};
	const wizard = openWizard(options, {isHost: true, sets: lazySets(homeFolder()), saved: findHostedGames(homeFolder())});
	checkChoices(wizard);
	return runFrontEnd(options, wizard, notices);
}
