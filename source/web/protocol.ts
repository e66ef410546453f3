import * as v from 'valibot';
import {stripControls} from '../text/clean.js';

// Every message between a room and its pages. Each side parses what it gets: neither trusts the other.

/** How many of the latest calls a page is sent, and keeps. */
export const mostCalls = 500;
export const mostWinners = 12;

const text = v.pipe(v.string(), v.transform(value => stripControls(value.slice(0, 1000))));
const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const list = <T>(entry: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> => v.pipe(v.array(entry), v.maxLength(most));

const mostCells = 27;
const counter = upTo(1_000_000_000);
const cell = upTo(mostCells - 1);
const cells = list(cell, mostCells);
const token = v.pipe(v.string(), v.regex(/^[\w-]{22}$/));

// From a page.

/** A browser may know two tokens: one from its address, and one from its storage. */
export const helloSchema = v.variant('role', [v.object({role: v.literal('player'), tokens: list(token, 2)}), v.object({role: v.literal('screen')})]);

/** `round` and `goal` say what the player was looking at. */
export const requestSchema = v.variant('type', [
	v.object({type: v.literal('join'), name: v.pipe(v.string(), v.maxLength(400))}),
	v.object({
		type: v.literal('mark'), round: counter, cell, isOn: v.boolean(),
	}),
	v.object({type: v.literal('shout'), round: counter, goal: text}),
]);

export type Request = v.InferOutput<typeof requestSchema>;

export const tokenOrNone = v.fallback(v.optional(token), undefined);

// From the room. A text that does not apply is empty.

/** A request that is `unsaved` was played, but would be lost in a crash. One from a seat that is `removed` may be made again on its return. */
export const replySchema = v.object({outcome: v.picklist(['done', 'unsaved', 'removed', 'refused']), problem: v.optional(text, '')});

/** For a browser with no seat. Its token becomes the seat's if it joins, so a reply that is lost loses no seat. */
const doorSchema = v.object({title: text, state: v.picklist(['open', 'locked', 'full', 'removed']), token});

/** `ball` is 0 for a word. `column` is the one of a card in which a ball belongs. */
const callSchema = v.object({
	number: counter, text, picture: text, nickname: text, ball: upTo(90), column: upTo(8),
});

/** The last of these is the latest, and they replace any from the first one's number on. */
const callsSchema = v.object({count: counter, latest: list(callSchema, mostCalls)});

const winnerSchema = v.object({
	round: counter, name: text, goal: text, place: counter, prize: text,
});

/** What the whole room may know. */
export const tableSchema = v.object({
	title: text,
	language: text,
	game: v.picklist(['words', '75', '90']),
	shape: v.object({rows: upTo(5), columns: upTo(9), free: v.boolean()}),
	/** Above the columns. */
	letters: list(text, 9),
	marking: v.picklist(['auto', 'hand']),
	calling: v.picklist(['random', 'spotted', 'none']),
	/** How many items can be called. */
	total: counter,
	round: counter,
	roundName: text,
	/** `key` differs for each stage and goal of a round. `stage` counts from 1. */
	goal: v.object({
		key: text, title: text, summary: text, forms: list(cells, 1000), stage: counter, stages: counter, prize: text,
	}),
	/** While a stage is `won`, others may still shout and tie. */
	phase: v.picklist(['calling', 'won', 'over']),
	/** Of the latest clue, once the host has revealed it. */
	answer: v.object({text, picture: text}),
	seenBy: text,
	/** Of this goal. `winnerCount` includes those that are left out. */
	winners: list(winnerSchema, mostWinners),
	winnerCount: counter,
	earlierWinners: list(winnerSchema, mostWinners),
});

/** What one seat may know besides. The lists are of positions on its card. */
export const handSchema = v.object({
	round: counter,
	name: text,
	cells: list(v.variant('kind', [v.object({kind: v.picklist(['free', 'blank'])}), v.object({kind: v.literal('item'), text, picture: text})]), mostCells),
	marked: cells,
	/** The marks that its last false shout cleared. */
	wrong: cells,
	/** It may not shout until there have been this many calls. */
	barredUntil: counter,
	won: cells,
});

/** For the projector. `url` is empty where no phones play. */
const lobbySchema = v.object({
	url: text, qr: list(v.pipe(v.string(), v.regex(/^[01]{1,200}$/)), 200), players: counter, isLocked: v.boolean(),
});

/** After the first on a connection, `table` and `hand` hold only the fields that changed. */
export const updateSchema = v.partial(v.object({
	door: doorSchema, table: v.partial(tableSchema), calls: callsSchema, hand: v.partial(handSchema), lobby: lobbySchema,
}));

export type Reply = v.InferInput<typeof replySchema>;
export type Door = v.InferOutput<typeof doorSchema>;
export type Call = v.InferOutput<typeof callSchema>;
export type Calls = v.InferOutput<typeof callsSchema>;
export type Table = v.InferOutput<typeof tableSchema>;
export type Hand = v.InferOutput<typeof handSchema>;
export type Lobby = v.InferOutput<typeof lobbySchema>;
export type Update = v.InferOutput<typeof updateSchema>;
