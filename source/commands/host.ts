import {chooseGoals} from '../engine/goals/choose.js';
import {startMatch} from '../engine/match.js';
import {decode, type Recipe} from '../engine/sets/set-code.js';
import {UsageError} from '../engine/user-error.js';
import type {Options} from '../wizard/options.js';
import {openWizard} from '../wizard/wizard.js';
import {homeFolder} from '../storage/home.js';
import {recentSets} from '../storage/sets.js';
import {findSet, type Candidates} from '../tasks/find-set.js';
import {troubleNotice} from '../tasks/notices.js';
import type {Flags} from './flags.js';
import {runFrontEnd} from './front-end.js';
import {wholeList} from './lists.js';
import {readOptions} from './options.js';

async function candidatesFor({pool = Number.POSITIVE_INFINITY}: Recipe, options: Options): Promise<Candidates | undefined> {
	if (options.items === undefined) {
		return undefined;
	}

	const {deck, withBlanks} = await wholeList({...options, pool, countsBlanks: true});
	return {source: options.items, decks: withBlanks ? [deck, withBlanks] : [deck]};
}

export default async function host(flags: Flags, code: string | undefined): Promise<number> {
	if (code === undefined) {
		const options = await readOptions(flags);
		return runFrontEnd(options, openWizard(options, {isHost: true, sets: recentSets(homeFolder())}));
	}

	const recipe = decode(code);
	if (flags.game !== undefined && flags.game !== recipe.game) {
		throw new UsageError(`That set is for --game ${recipe.game}, not ${flags.game}.`);
	}

	const options = await readOptions({...flags, game: recipe.game}, recipe.shape);
	const {set, trouble} = findSet(homeFolder(), recipe, await candidatesFor(recipe, options));
	const goals = chooseGoals(set.deck, options.goals, set.goal);
	const match = startMatch({
		deck: set.deck, mode: {kind: 'host', set}, goals, marking: 'auto', calling: 'random', seed: options.seed,
	});
	return runFrontEnd(options, {match}, [troubleNotice(trouble) ?? []].flat());
}
