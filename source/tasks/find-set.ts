import {ballDeck, type Deck} from '../engine/deck.js';
import {listPrintOf, rebuildSet, type CardSet} from '../engine/sets/card-set.js';
import {encode, type Recipe} from '../engine/sets/set-code.js';
import {UserError} from '../engine/user-error.js';
import {sourceOf} from '../lists/source.js';
import {recallSet} from '../storage/sets.js';
import {fileProblem} from './notices.js';
import {recallAndRepair, store, type Trouble} from './remember.js';

/** A whole list, in each way that it may have been read when the set was printed. */
export type Candidates = {readonly source: string; readonly decks: readonly Deck[]};

export type FoundSet = {readonly set: CardSet; readonly trouble?: Trouble};

function remembered(home: string, code: string): CardSet {
	const recalled = recallSet(home, code);
	if (recalled.kind === 'sound') {
		return recalled.set;
	}

	throw new UserError(recalled.kind === 'none'
		? `Set ${code} was not printed on this machine. Add --items with the list that it was printed from.`
		: `${fileProblem(recalled)}. Give the set's list with --items to host it anyway.`);
}

function fitting({source, decks}: Candidates, recipe: Recipe): Deck {
	const deck = decks.find(candidate => listPrintOf(candidate) === recipe.listPrint);
	if (!deck) {
		throw new UserError(`${sourceOf(source).name} is not the list that set ${encode(recipe)} was printed from. Give that list, with the same --column.`);
	}

	return deck;
}

/** A set that was printed here brings its title, clues and goal, which the code does not hold. Any other is remembered from now on. */
export function findSet(home: string, recipe: Recipe, list?: Candidates): FoundSet {
	const deck = ballDeck(recipe.game) ?? (list && fitting(list, recipe));
	if (!deck) {
		return {set: remembered(home, encode(recipe))};
	}

	const rebuilt = rebuildSet(recipe, deck);
	const {set: earlier, trouble} = recallAndRepair(home, rebuilt);
	if (!earlier && !trouble) {
		store(home, rebuilt);
	}

	// Clues that come with the list are for this game. Those that are stored stay.
	return {set: earlier && !deck.clues ? earlier : {...rebuilt, goal: earlier?.goal}, trouble};
}
