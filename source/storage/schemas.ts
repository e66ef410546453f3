import * as v from 'valibot';
import {
	cellCount, itemsPerCard, wordShapes, type Shape,
} from '../engine/card.js';
import {
	ballDeck, languageTag, maxItems, type Deck,
} from '../engine/deck.js';
import {gameNames} from '../engine/games/index.js';
import {maxDrawings} from '../engine/goals/drawing.js';
import type {Goal} from '../engine/goals/goal.js';
import {fitsCode, type CardSet} from '../engine/sets/card-set.js';
import {decode} from '../engine/sets/set-code.js';
import {stripControls} from '../text/clean.js';

// The parts that stored files share. A file may have been edited, so nothing in it is trusted and every number has a bound.

export class NewerVersion extends Error {}

export const text = v.pipe(v.string(), v.check(value => stripControls(value) === value));

export const whole = (least: number, most: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** Rounds, wins and the like: far more than anyone plays. */
export const counter = whole(0, 1_000_000_000);

function isSound({game, shape, items, clues = items, allClues, pictures, dealtFrom}: Deck): boolean {
	const balls = ballDeck(game);
	const isShape = ({rows, columns, free}: Shape): boolean => rows === shape.rows && columns === shape.columns && free === shape.free;
	return balls
		? isShape(balls.shape) && clues === items && !(allClues ?? pictures ?? dealtFrom) && items.join('\n') === balls.items.join('\n')
		: wordShapes.some(known => isShape(known)) && items.length >= itemsPerCard(shape) && [clues, allClues, pictures, dealtFrom].every(list => !list || list.length === items.length);
}

export const deckSchema: v.GenericSchema<unknown, Deck> = v.pipe(
	v.object({
		game: v.picklist(gameNames),
		title: text,
		shape: v.object({rows: v.number(), columns: v.number(), free: v.boolean()}),
		items: v.pipe(v.array(text), v.maxLength(maxItems)),
		clues: v.optional(v.array(text)),
		allClues: v.optional(v.array(v.pipe(v.array(text), v.nonEmpty()))),
		pictures: v.optional(v.array(text)),
		dealtFrom: v.optional(v.array(text)),
		language: v.optional(v.pipe(text, v.regex(languageTag))),
		hasNicknames: v.optional(v.boolean()),
	}),
	v.check(deck => isSound(deck)),
);

/** A goal whose cells are off the card would count as won. */
export function goalSchema(shape: Shape): v.GenericSchema<unknown, Goal> {
	const cells = v.pipe(v.array(whole(0, cellCount(shape) - 1)), v.nonEmpty(), v.maxLength(cellCount(shape)));
	return v.object({
		name: text, title: text, summary: text, forms: v.pipe(v.array(v.object({name: text, cells})), v.nonEmpty(), v.maxLength(maxDrawings)),
	});
}

/** Throws if the deck is not the one that the code deals from. */
export function setOf(code: string, deck: Deck): CardSet {
	const recipe = decode(code);
	if (!fitsCode(deck, recipe)) {
		throw new RangeError(`The deck does not go with set ${code}`);
	}

	return {code, count: recipe.count, deck};
}

/** Throws `NewerVersion` if the JSON is of a later format than `version`, and anything else if it is damaged. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, json: string, version: number): T {
	const data: unknown = JSON.parse(json);
	if (v.parse(v.object({version: whole(1, Number.MAX_SAFE_INTEGER)}), data).version > version) {
		throw new NewerVersion();
	}

	return v.parse(schema, data);
}

export const jsonLine = (data: unknown): string => `${JSON.stringify(data)}\n`;
