import {range} from '../engine/arrays.js';
import {maxPlayers} from '../engine/match.js';
import {repeatKey} from '../text/clean.js';
import {graphemes} from '../text/width.js';

const maxLength = 24;

const isTaken = (name: string, others: readonly string[]): boolean => others.some(other => repeatKey(other) === repeatKey(name));

/** The name that an empty answer takes: `preferred`, or else "Player 2". Never one that is taken. */
export function defaultName(seat: number, others: readonly string[], preferred?: string): string {
	const candidates = [...(preferred ? [preferred] : []), ...range(maxPlayers + 1, seat + 1).map(number => `Player ${number}`)];
	return candidates.find(name => !isTaken(name, others)) ?? 'Player';
}

export function nameProblem(name: string, others: readonly string[]): string | undefined {
	const {length} = graphemes(name);
	if (length > maxLength) {
		return `That name is too long: ${length} characters, and the most is ${maxLength}.`;
	}

	return isTaken(name, others) ? `The name ${name} is already taken. Choose a different one.` : undefined;
}
