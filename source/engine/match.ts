import type {Setup} from './replay.js';
import {isHosted, startRound, type Round} from './round.js';
import type {CardSet} from './sets/card-set.js';

export const maxPlayers = 3;

export type Score = {readonly name: string; readonly wins: number};

/** Rounds played one after another. This is what gets saved. */
export type Match = {
	readonly round: Round;
	/** The wins of the rounds before this one. */
	readonly earlier: readonly Score[];
	/** The printed cards that a host checks. */
	readonly set?: CardSet;
	/** Seconds between timed calls, once someone has chosen. */
	readonly pace?: number;
};

export function startMatch(setup: Omit<Setup, 'number'>, set?: CardSet): Match {
	return {round: startRound({...setup, number: 1}), earlier: [], set};
}

/** The wins of everyone who has played, this round's players first. */
export function tally({round, earlier}: Match): Score[] {
	const present = round.players.map(player => ({
		name: player.name,
		wins: (earlier.find(({name}) => name === player.name)?.wins ?? 0) + Number(round.winners.includes(player)),
	}));
	return [...present, ...earlier.filter(({name, wins}) => wins > 0 && !round.setup.players.includes(name))];
}

export function nextRound(match: Match, changes: Partial<Pick<Setup, 'players' | 'goal'>> = {}): Match {
	const {setup} = match.round;
	return {...match, round: startRound({...setup, ...changes, number: setup.number + 1}), earlier: tally(match)};
}

/** Whether leaving loses nothing. A host may still have cards to check after the last call. */
export function isFinished({round}: Match): boolean {
	return round.isOver && !isHosted(round);
}
