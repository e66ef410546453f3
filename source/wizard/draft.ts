import {range} from '../engine/arrays.js';
import {ballDeck, type Deck} from '../engine/deck.js';
import {gameNames, type GameName} from '../engine/games/index.js';
import {chooseGoals, goalsOf} from '../engine/goals/choose.js';
import type {Goal} from '../engine/goals/goal.js';
import type {Match} from '../engine/match.js';
import type {CardSet} from '../engine/sets/card-set.js';
import type {ColumnChoice} from '../lists/table/columns.js';
import type {SavedGame} from '../storage/saved-games.js';
import type {Options} from './options.js';

export type QuestionId = 'game' | 'saved' | 'set' | 'list' | 'source' | 'column' | 'count' | `name${number}` | 'goal';

/** What is known so far about the game to come: the options, and the answers given. */
export type Draft = {
	readonly options: Options;
	readonly isHost: boolean;
	readonly saved: readonly SavedGame[];
	readonly sets: readonly CardSet[];
	/** The match that goes on, when playing again. */
	readonly previous?: Match;
	readonly answers: Readonly<Partial<Record<QuestionId, string>>>;
	/** The columns to choose from, when the user's file has no evident one. */
	readonly columns?: readonly ColumnChoice[];
};

export function isHosting({isHost, answers}: Draft): boolean {
	return isHost || answers.game === 'host';
}

/** Undefined while the answers lead to no new game of their own: a saved game, or a printed set. */
export function gameIn(draft: Draft): GameName | undefined {
	const {previous, options, answers} = draft;
	const answer = isHosting(draft) ? answers.set : answers.game ?? 'words';
	return previous?.round.setup.deck.game ?? options.game ?? gameNames.find(name => name === answer);
}

export function setIn(draft: Draft): CardSet | undefined {
	return isHosting(draft) ? draft.sets.find(({code}) => code === draft.answers.set) : undefined;
}

/** The deck, unless it comes from a list that must be loaded. */
export function fixedDeckIn(draft: Draft): Deck | undefined {
	const game = gameIn(draft);
	return draft.previous?.round.setup.deck ?? setIn(draft)?.deck ?? (game && ballDeck(game));
}

export function needsList(draft: Draft): boolean {
	return gameIn(draft) !== undefined && !fixedDeckIn(draft);
}

export function playersIn(draft: Draft): readonly string[] {
	const {options, previous, answers} = draft;
	const answered = range(Number(answers.count ?? 1)).map(seat => answers[`name${seat}`] ?? '');
	return isHosting(draft) ? [] : (previous ? undefined : options.players) ?? answered;
}

export function cardsIn(draft: Draft): Pick<Deck, 'game' | 'shape'> {
	return fixedDeckIn(draft) ?? {game: 'words', shape: draft.options.shape};
}

/** The game's goals, and the last round's if that was drawn in a file. */
export function goalsIn(draft: Draft): Goal[] {
	const goals = goalsOf(cardsIn(draft));
	const last = draft.previous?.round.goal;
	return last && !goals.some(({name}) => name === last.name) ? [...goals, last] : goals;
}

/** Throws if the goal on the command line does not fit the game that was answered. */
export function stagesIn(draft: Draft): Goal[] {
	const answered = isHosting(draft) ? undefined : goalsIn(draft).find(({name}) => name === draft.answers.goal);
	return answered ? [answered] : chooseGoals(cardsIn(draft), draft.options.goals, setIn(draft)?.goal);
}
