import {range} from '../engine/arrays.js';
import {ballDeck, type Deck} from '../engine/deck.js';
import {gameNames, type GameName} from '../engine/games/index.js';
import type {Match} from '../engine/match.js';
import type {CardSet} from '../engine/sets/card-set.js';
import {isSameSet} from '../engine/sets/set-code.js';
import type {OwnList} from '../lists/own-lists.js';
import type {ColumnChoice} from '../lists/table/table.js';
import type {SavedGame} from '../storage/saved-games.js';
import type {Printed} from '../tasks/print.js';
import type {Options} from './options.js';

export type QuestionId =
	| 'again' | 'game' | 'saved' | 'cards'
	| 'set' | 'code' | 'setList' | 'unfinished' | 'change' | 'typo' | 'correction'
	| 'list' | 'source' | 'column' | 'reading' | 'typed' | 'title' | 'fit'
	| 'count' | `name${number}` | 'goal' | 'pattern'
	| 'copies' | 'file' | 'printed'
	| AsideId;

/** A setting of "More options" that has to be typed. */
export type AsideId = 'programme' | 'sold' | 'language' | 'instructions' | 'freeText';

/** What is on this machine, and how the wizard was opened. */
export type Surroundings = {
	readonly isHost: boolean;
	/** The full screen asks more. Plain mode keeps its released questions, since people pipe answers into them. */
	readonly isFull: boolean;
	readonly saved: readonly SavedGame[];
	readonly sets: () => readonly CardSet[];
	readonly ownLists: readonly OwnList[];
	/** A name for printed cards that no file has. */
	readonly freeName: string;
};

/** What is known so far about the game to come: the options, and the answers given. */
export type Draft = Surroundings & {
	readonly options: Options;
	/** The match that goes on, when playing again. */
	readonly previous?: Match;
	readonly answers: Readonly<Partial<Record<QuestionId, string>>>;
	/** The columns that plain mode offers, when the user's file has no evident one. */
	readonly columns?: readonly ColumnChoice[];
	/** Of a list that is being typed. */
	readonly lines: readonly string[];
	/** The set that was last printed, mended or found by its code. */
	readonly latestSet?: CardSet;
	/** What was wrong with its file. */
	readonly setNotice?: string;
	readonly printed?: Printed;
};

export type Task = 'play' | 'host' | 'print' | 'continue';

export function taskIn({isHost, answers: {game}}: Draft): Task {
	return isHost ? 'host' : (['host', 'print', 'continue'] as const).find(task => task === game) ?? 'play';
}

/** The match whose game and rules go on, unless another game was asked for. */
export function keptIn({previous, answers}: Draft): Match | undefined {
	return answers.again === 'game' ? undefined : previous;
}

/** Undefined while the answers lead to no new game of their own: a saved game, or a printed set. */
export function gameIn(draft: Draft): GameName | undefined {
	const {options, answers} = draft;
	const named = (answer?: string): GameName | undefined => gameNames.find(name => name === answer);
	const answered = {
		play: named(answers.game) ?? 'words', print: named(answers.cards ?? 'words'), host: named(answers.set === 'phones' ? answers.cards ?? 'words' : answers.set), continue: undefined,
	};
	return keptIn(draft)?.round.setup.deck.game ?? options.game ?? answered[taskIn(draft)];
}

export function setsIn({sets, latestSet}: Draft): readonly CardSet[] {
	return latestSet ? [latestSet, ...sets().filter(({code}) => !isSameSet(code, latestSet.code))] : sets();
}

/** The set that is to be hosted, or printed again. */
export function setIn(draft: Draft): CardSet | undefined {
	const {options, answers, latestSet} = draft;
	const isAsked = taskIn(draft) === 'host' || (taskIn(draft) === 'print' && answers.cards === 'set');
	return options.set ?? (isAsked && answers.set !== undefined ? (answers.set === 'code' ? latestSet : setsIn(draft).find(({code}) => code === answers.set)) : undefined);
}

export function pagesIn(draft: Draft): Options['pages'] {
	return taskIn(draft) === 'host' ? (draft.answers.set === 'phones' ? 'phones' : draft.options.pages) : undefined;
}

/** The deck, unless it comes from a list that must be loaded. */
export function fixedDeckIn(draft: Draft): Deck | undefined {
	const game = gameIn(draft);
	const last = draft.answers.again === 'list' ? undefined : keptIn(draft)?.round.setup.deck;
	return setIn(draft)?.deck ?? (game && ballDeck(game)) ?? (last && {...last, shape: draft.options.shape});
}

export function needsList(draft: Draft): boolean {
	return gameIn(draft) !== undefined && !fixedDeckIn(draft);
}

/** Whether the command line leaves nothing to ask. */
export function startsAtOnce({options, isHost}: Draft): boolean {
	return options.game !== undefined && (isHost || (options.players !== undefined && options.goals !== undefined));
}

export function playersIn({options, answers}: Draft): readonly string[] {
	return options.players ?? range(Number(answers.count) || 1).map(seat => answers[`name${seat}`] ?? '');
}

export function cardsIn(draft: Draft): Pick<Deck, 'game' | 'shape'> {
	return fixedDeckIn(draft) ?? {game: 'words', shape: draft.options.shape};
}
