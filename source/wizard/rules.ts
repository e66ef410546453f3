import {gameOf} from '../engine/games/index.js';
import {maxPlayers} from '../engine/match.js';
import type {Setup} from '../engine/setup.js';
import {
	cardsIn, keptIn, playersIn, taskIn, type Draft,
} from './draft.js';

export type Rules = Pick<Setup, 'marking' | 'calling'> & {readonly computers: number; readonly auto?: number};

/** A race is marked by hand, against the clock. */
export const race = {computers: 2, marking: 'hand', auto: 6} as const;

function carriedOver(draft: Draft): Partial<Rules> {
	const {mode, marking, calling} = keptIn(draft)?.round.setup ?? {};
	// Where a race is one of the choices, "1 player" is not.
	const computers = mode?.kind === 'play' && !(draft.isFull && draft.answers.count === '1') ? mode.computers : 0;
	return {calling, ...(computers > 0 || draft.answers.count !== 'race' ? {marking, computers} : {})};
}

/** An option overrules the last round, that overrules what an answer implies, and that the game's defaults. */
export function rulesIn(draft: Draft): Rules {
	const {options, answers} = draft;
	const implied: Partial<Rules> = {...(answers.count === 'race' && race), ...(answers.game === 'meeting' && {calling: 'none'})};
	const layers: ReadonlyArray<Partial<Rules>> = taskIn(draft) === 'play' ? [options, carriedOver(draft), implied] : [{auto: options.auto, marking: 'auto'}];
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
