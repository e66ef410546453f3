import type {Deck} from '../engine/deck.js';
import {chooseGoals} from '../engine/goals/choose.js';
import {startMatch} from '../engine/match.js';
import {decode, type Recipe} from '../engine/sets/set-code.js';
import {UsageError} from '../engine/user-error.js';
import type {Options} from '../wizard/options.js';
import {openWizard} from '../wizard/wizard.js';
import {homeFolder} from '../storage/home.js';
import {recentSets} from '../storage/sets.js';
import {findSet, listOfSet} from '../tasks/find-set.js';
import {troubleNotice} from '../tasks/notices.js';
import type {Flags} from './flags.js';
import {runFrontEnd} from './front-end.js';
import {openLibrary} from './lists.js';
import {readOptions} from './options.js';
import {notify} from './output.js';

async function listFor(recipe: Recipe, options: Options): Promise<Deck | undefined> {
	const {items: source} = options;
	const loaded = source === undefined ? undefined : await listOfSet(openLibrary(options), {...options, source, pool: recipe.pool}, recipe);
	notify(loaded?.notice);
	return loaded?.deck;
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
	const {set, trouble} = findSet(homeFolder(), recipe, await listFor(recipe, options));
	const goals = chooseGoals(set.deck, options.goals, set.goal);
	const match = startMatch({
		deck: set.deck, mode: {kind: 'host', set}, goals, marking: 'auto', calling: 'random', seed: options.seed,
	});
	const idle = (['size', 'free', 'pool'] as const).filter(name => flags[name] !== undefined).map(name => `--${name} has no effect: the set's code holds that.`);
	return runFrontEnd(options, {match}, [troubleNotice(trouble) ?? [], idle].flat());
}
