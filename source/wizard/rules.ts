import {gameOf} from '../engine/games/index.js';
import {maxPlayers} from '../engine/match.js';
import type {Setup} from '../engine/setup.js';
import {
	cardsIn, keptIn, pagesIn, playersIn, taskIn, type Draft,
} from './draft.js';

export type Rules = Pick<Setup, 'marking' | 'calling'> & {readonly computers: number; readonly auto?: number};

/** A race is marked by hand, against the clock. */
export const race = {computers: 2, marking: 'hand', auto: 6} as const;

function carriedOver(draft: Draft): Partial<Rules> {
	const {mode, marking, calling} = keptIn(draft)?.round.setup ?? {};
	const computers = mode?.kind === 'play' ? mode.computers : 0;
	const wasRace = draft.isFull && computers > 0 && mode?.kind === 'play' && mode.players.length === 1;
	if (draft.answers.count === 'race') {
		// A race that was played without the timer stays so.
		return wasRace
			? {
				calling, marking, computers, auto: 0,
			}
			: {calling};
	}

	// Where a race is one of the choices, the others are no race.
	return {calling, marking, computers: wasRace || (draft.isFull && draft.answers.count === '1') ? 0 : computers};
}

/** An option overrules the last round, that overrules what an answer implies, and that the game's defaults. */
export function rulesIn(draft: Draft): Rules {
	const {options, answers} = draft;
	const implied: Partial<Rules> = {...(answers.count === 'race' && race), ...(answers.game === 'meeting' && {calling: 'none'})};
	const hosts: ReadonlyArray<Partial<Rules>> = pagesIn(draft) === 'phones' ? [options, {marking: 'hand'}] : [{auto: options.auto, marking: 'auto'}];
	const layers: ReadonlyArray<Partial<Rules>> = taskIn(draft) === 'play' ? [options, carriedOver(draft), implied] : hosts;
	const first = <Key extends keyof Rules>(key: Key): Rules[Key] | undefined => layers.find(layer => layer[key] !== undefined)?.[key];
	const calling = first('calling') ?? 'random';
	return calling === 'none'
		? {calling, marking: 'hand', computers: 0}
		: {
			calling,
			marking: first('marking') ?? gameOf(cardsIn(draft)).marking,
			computers: Math.min(first('computers') ?? 0, maxPlayers - playersIn(draft).length),
			// More options turns the timer off with a 0.
			auto: calling === 'random' && first('auto') !== 0 ? first('auto') : undefined,
		};
}
