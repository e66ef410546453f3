import {randomBytes} from 'node:crypto';
import {existsSync} from 'node:fs';
import path from 'node:path';
import {itemsPerCard, square, type Shape} from '../engine/card.js';
import {ballDeck, hasBalls} from '../engine/deck.js';
import {markings} from '../engine/games/game.js';
import {gameNames, type GameName} from '../engine/games/index.js';
import {chooseGoal, findGoal, type GoalChoice} from '../engine/goals/choose.js';
import {parseDrawings} from '../engine/goals/drawing.js';
import {maxPlayers} from '../engine/match.js';
import {UsageError} from '../engine/user-error.js';
import {decodeText} from '../lists/decode.js';
import {ListError, maxItems, NotAList} from '../lists/limits.js';
import {readFileContent, resolvePath} from '../lists/source.js';
import {cleanName, defaultName, nameProblem} from '../wizard/names.js';
import type {Options} from '../wizard/options.js';
import type {Flags} from './flags.js';

export function oneOf<T extends string | number>(flag: string, value: string | undefined, choices: readonly T[]): T | undefined {
	const choice = choices.find(known => String(known) === value?.toLowerCase());
	if (value !== undefined && choice === undefined) {
		throw new UsageError(`${flag} must be ${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}, not "${value}".`);
	}

	return choice;
}

export function wholeNumber(flag: string, value: string | undefined, least: number, most: number): number | undefined {
	if (value !== undefined && !(/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most)) {
		throw new UsageError(`${flag} must be a whole number from ${least} to ${most}, not "${value}".`);
	}

	return value === undefined ? undefined : Number(value);
}

function secondsOf(value: string | undefined): number | undefined {
	if (value !== undefined && !(/^\d*\.?\d+$/.test(value) && Number(value) > 0 && Number(value) <= 3600)) {
		throw new UsageError(`--auto must be a number of seconds above 0 and up to 3600, not "${value}".`);
	}

	return value === undefined ? undefined : Number(value);
}

function playersOf(value: string): string[] {
	const names = value.split(',').map(name => cleanName(name));
	if (names.length > maxPlayers) {
		throw new UsageError(`--players takes 1 to ${maxPlayers} names, not ${names.length}. For more players, see bingo print and bingo host.`);
	}

	for (const [seat, name] of names.entries()) {
		const problem = name && nameProblem(name, names.slice(0, seat));
		if (problem) {
			throw new UsageError(`--players: ${problem}`);
		}

		names[seat] = name || defaultName(seat, names);
	}

	return names;
}

function shapeOf({size, free}: Flags): Shape {
	const side = oneOf('--size', size, [3, 4, 5]) ?? 5;
	if (free && side % 2 === 0) {
		throw new UsageError(`--free needs a centre cell, and a card of --size ${side} has none.`);
	}

	return square(side, free ?? false);
}

/** An option that only a word game takes chooses that game. */
function gameIn(flags: Flags): GameName | undefined {
	const game = oneOf('--game', flags.game, gameNames);
	const wordFlag = (['items', 'column', 'clues', 'pool', 'size', 'free'] as const).find(name => flags[name] !== undefined);
	if (game && wordFlag && hasBalls({game})) {
		throw new UsageError(`--${wordFlag} is for word games, and does not go with --game ${game}.`);
	}

	const columnFlag = (['column', 'clues'] as const).find(name => flags[name] !== undefined);
	if (columnFlag && flags.items === undefined) {
		throw new UsageError(`--${columnFlag} needs a list with columns: give one with --items.`);
	}

	return game ?? (wordFlag && 'words');
}

/** A goal's name wins over a file of the same name. */
async function goalOf(typed: string): Promise<GoalChoice> {
	const file = resolvePath(typed);
	const isName = findGoal({game: 'words', shape: square(5, false)}, typed) !== undefined;
	if (isName || !(existsSync(file) || /[./\\]/.test(file))) {
		return typed;
	}

	try {
		return parseDrawings(cleanName(path.basename(file)) || 'the goal file', decodeText(await readFileContent(file)).text);
	} catch (error) {
		throw error instanceof ListError ? new UsageError(`The goal file ${file} ${error instanceof NotAList ? `is ${error.kind}.` : error.message}`) : error;
	}
}

/** Checks the command line once, here at the edge. A printed set brings its own shape. */
export async function readOptions(flags: Flags, shape = shapeOf(flags)): Promise<Options> {
	const game = gameIn(flags);
	const goal = flags.goal === undefined ? undefined : await goalOf(flags.goal);
	if (flags.items?.trim() === '') {
		throw new UsageError('--items needs a pack\'s name, a file, a URL, or - for standard input.');
	}

	if (game ?? typeof goal === 'string') {
		chooseGoal(ballDeck(game ?? 'words') ?? {game: 'words', shape}, goal);
	}

	return {
		game,
		goal,
		shape,
		players: flags.players === undefined ? undefined : playersOf(flags.players),
		marking: oneOf('--marking', flags.marking, markings),
		seed: flags.seed ?? randomBytes(16).toString('hex'),
		items: flags.items,
		column: flags.column,
		clues: flags.clues,
		pool: wholeNumber('--pool', flags.pool, itemsPerCard(shape), maxItems),
		auto: secondsOf(flags.auto),
		isSpeaking: flags.speak ?? false,
		isOffline: flags.offline ?? false,
		isPlain: flags.plain ?? false,
	};
}
