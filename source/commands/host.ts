import {ballDeck} from '../engine/deck.js';
import {chooseGoal} from '../engine/goals/choose.js';
import {startMatch} from '../engine/match.js';
import {listPrintOf, rebuildSet, type CardSet} from '../engine/sets/card-set.js';
import {decode, encode, type Recipe} from '../engine/sets/set-code.js';
import {UsageError, UserError} from '../engine/user-error.js';
import type {Options} from '../wizard/options.js';
import {openWizard} from '../wizard/wizard.js';
import {attempt} from '../storage/files.js';
import {homeFolder} from '../storage/home.js';
import {recallSet, recentSets, rememberSet} from '../storage/sets.js';
import type {Flags} from './flags.js';
import {runFrontEnd} from './front-end.js';
import {wholeDeck} from './lists.js';
import {readOptions} from './options.js';

/** A set that was printed here brings its clues and its goal, which the code does not hold. */
async function findSet(recipe: Recipe, options: Options): Promise<CardSet> {
	const code = encode(recipe);
	const recall = (): CardSet | undefined => recallSet(homeFolder(), code);
	const balls = ballDeck(recipe.game);
	if (balls) {
		return attempt(recall) ?? rebuildSet(recipe, balls);
	}

	if (options.items === undefined) {
		const remembered = recall();
		if (!remembered) {
			throw new UserError(`Set ${code} was not printed on this machine. Add --items with the list that it was printed from.`);
		}

		return remembered;
	}

	const deck = await wholeDeck({...options, pool: recipe.pool ?? Number.POSITIVE_INFINITY});
	if (listPrintOf(deck) !== recipe.listPrint) {
		throw new UserError(`${options.items} is not the list that set ${code} was printed from. Give that list, with the same --column.`);
	}

	const remembered = attempt(recall);
	return remembered && !deck.clues ? remembered : {...rebuildSet(recipe, deck), goal: remembered?.goal};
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
	const set = await findSet(recipe, options);
	const goal = chooseGoal(set.deck, options.goal, set.goal);
	const match = startMatch({
		deck: set.deck, mode: {kind: 'host', set}, goal, marking: 'auto', seed: options.seed,
	});
	// From now on the code is enough here too. What is already stored stays as it is: it may hold clues.
	attempt(() => {
		if (!recallSet(homeFolder(), set.code)) {
			rememberSet(homeFolder(), set);
		}
	});
	return runFrontEnd(options, {match});
}
