import * as v from 'valibot';
import {cellCount, itemsPerCard} from '../engine/card.js';
import {ballDeck, type Deck} from '../engine/deck.js';
import {markings} from '../engine/games/game.js';
import {gameNames} from '../engine/games/index.js';
import type {Goal} from '../engine/goals/goal.js';
import {maxPlayers, type Match} from '../engine/match.js';
import {startRound} from '../engine/round.js';
import type {CardSet} from '../engine/sets/card-set.js';
import {decode} from '../engine/sets/set-code.js';
import {stripControls} from '../text/clean.js';

// What is stored, as docs/formats.md describes it. A change needs a new version, a migration and a fixture.
const version = 1;

export class NewerVersion extends Error {}

const text = v.pipe(v.string(), v.check(value => stripControls(value) === value));
const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const deckSchema = v.pipe(
	v.object({
		game: v.picklist(gameNames),
		title: text,
		shape: v.object({rows: v.pipe(whole, v.minValue(1)), columns: v.pipe(whole, v.minValue(1)), free: v.boolean()}),
		items: v.array(text),
		clues: v.optional(v.array(text)),
	}),
	v.check(({game, shape, items, clues = items}) => {
		const fixed = ballDeck(game);
		return items.length >= itemsPerCard(shape) && clues.length === items.length && items.length === (fixed?.items ?? items).length && cellCount(shape) === cellCount(fixed?.shape ?? shape);
	}),
);

const goalSchema = v.object({
	name: text, title: text, summary: text, forms: v.pipe(v.array(v.object({name: text, cells: v.array(whole)})), v.nonEmpty()),
});

const matchSchema = v.object({
	players: v.pipe(v.array(text), v.maxLength(maxPlayers)),
	goal: goalSchema,
	marking: v.picklist(markings),
	seed: v.string(),
	number: whole,
	moves: v.array(v.union([v.picklist(['call', 'yes', 'no', 'pass']), v.object({spot: whole}), v.object({goal: goalSchema})])),
	earlier: v.array(v.object({name: text, wins: whole})),
	set: v.optional(text),
	pace: v.optional(v.pipe(v.number(), v.gtValue(0))),
});

/** Throws `NewerVersion`, or anything else if the file is damaged. */
function parse<T>(schema: v.GenericSchema<unknown, T>, json: string): T {
	const data: unknown = JSON.parse(json);
	if (v.parse(v.object({version: v.pipe(whole, v.minValue(1))}), data).version > version) {
		throw new NewerVersion();
	}

	return v.parse(schema, data);
}

const stringify = (data: Record<string, unknown>): string => `${JSON.stringify({version, ...data})}\n`;

const setOf = (code: string, deck: Deck): CardSet => ({code, count: decode(code).count, deck});

/** A goal whose cells are off the card would count as won. */
function checkGoals({shape}: Deck, goals: readonly Goal[]): void {
	if (goals.some(({forms}) => forms.some(({cells}) => cells.length === 0 || cells.some(cell => cell >= cellCount(shape))))) {
		throw new RangeError('A goal does not fit the card');
	}
}

export const writeDeck = (deck: Deck): string => stringify(deck);

/** Leaves the deck out: it is stored once, so that a move's cost does not grow with the list. */
export function writeMatch({round, earlier, set, pace}: Match): string {
	const {deck, ...setup} = round.setup;
	return stringify({
		...setup, moves: round.moves, earlier, set: set?.code, pace,
	});
}

export function readMatch(matchJson: string, readDeckJson: () => string): Match {
	const {moves, earlier, set, pace, ...setup} = parse(matchSchema, matchJson);
	const deck = parse(deckSchema, readDeckJson());
	checkGoals(deck, [setup.goal, ...moves.flatMap(move => typeof move === 'object' && 'goal' in move ? [move.goal] : [])]);
	return {
		round: startRound({...setup, deck}, moves), earlier, pace, set: set === undefined ? undefined : setOf(set, deck),
	};
}
