import {callOf} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import {isFinished} from '../engine/match.js';
import {
	latestAnswer, latestCall, winLine, winnersIn,
} from '../wording/round.js';
import type {Scene} from './state.js';

/** What the top of the screen says. */
export type Headline = {
	readonly kind: 'start' | 'call' | 'win';
	readonly text: string;
	/** The same in a few letters, for large type. Empty if there is none. */
	readonly large: string;
	/** The calls that came before, or at the start which list is in play. */
	readonly trail: string;
};

const callsShown = 5;

// Large type has only capitals, which would change the meaning of "Co2", "pH" or a letter b.
const caseMatters = /\p{Ll}[\p{Lu}\d]|^\p{L}?\p{Ll}$/u;

export function headlineOf({game: {match, isRevealed}, notice = ''}: Scene): Headline {
	const {round} = match;
	const {deck} = round.setup;
	const call = latestCall(round);
	const recent = [...round.calls.takeLast(callsShown + 1)].reverse().map(item => callOf(deck, item));
	if (call === undefined) {
		return {
			kind: 'start', text: `Press Space to call the first ${gameOf(deck).terms.item}.`, large: '', trail: notice,
		};
	}

	if (isFinished(match) && winnersIn(round).length > 0) {
		return {
			kind: 'win', text: winnersIn(round).map(player => winLine(player)).join(' '), large: 'BINGO!', trail: `last: ${recent.join(' · ')}`,
		};
	}

	const answer = isRevealed ? latestAnswer(round) : undefined;
	const text = answer === undefined ? call : `${call} = ${answer}`;
	return {
		kind: 'call', text, large: caseMatters.test(text) ? '' : text, trail: recent.length > 1 ? `before: ${recent.slice(1).join(' · ')}` : '',
	};
}
