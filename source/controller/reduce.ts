import {nextRound, type Match} from '../engine/match.js';
import type {Move} from '../engine/moves.js';
import type {Round} from '../engine/round.js';
import {checkCard} from '../engine/sets/check.js';
import {setOf} from '../engine/setup.js';
import {step} from '../engine/step.js';
import type {Command, GameEvent, Reason} from './commands.js';
import {faster, paceOf, slower} from './pace.js';

/** The match, and how it is being called. */
export type GameState = {
	readonly match: Match;
	readonly isTimed: boolean;
	readonly isHeld: boolean;
	readonly isSpeaking: boolean;
	/** Whether the latest clue's answer may be shown. */
	readonly isRevealed: boolean;
};

export type Outcome = {readonly state: GameState; readonly events: readonly GameEvent[]};

/** `auto` starts the timer, at that many seconds a call. */
export type Settings = {readonly auto?: number; readonly isSpeaking: boolean};

export function initialState(match: Match, {auto, isSpeaking}: Settings): GameState {
	return {
		match: {...match, pace: auto ?? match.pace}, isTimed: auto !== undefined, isHeld: false, isSpeaking, isRevealed: false,
	};
}

const refuse = (state: GameState, reason: Reason): Outcome => ({state, events: [{type: 'refused', reason}]});

function withRound(state: GameState, round: Round): GameState {
	return {...state, match: {...state.match, round}, isRevealed: state.isRevealed && round.calls === state.match.round.calls};
}

function open(state: GameState, match: Match, notice?: string): Outcome {
	return {state: {...state, match: {...match, pace: state.match.pace}, isRevealed: false}, events: [{type: 'opened', notice}]};
}

function move(state: GameState, made: Move): Outcome {
	const round = step(state.match.round, made);
	return typeof round === 'string' ? refuse(state, round) : {state: withRound(state, round), events: round.events};
}

function undo(timed: GameState): Outcome {
	// A running timer would make the same call again at once.
	const state = {...timed, isTimed: false};
	const {last} = state.match.round;
	return last ? {state: withRound(state, last.before), events: [{type: 'undone'}]} : refuse(state, 'nothingToUndo');
}

function check(state: GameState, card: number): Outcome {
	const {round} = state.match;
	const set = setOf(round.setup);
	if (!set || !Number.isInteger(card) || card < 1 || card > set.count) {
		return refuse(state, set ? 'noSuchCard' : 'noSet');
	}

	const verdict = checkCard(set, round, card);
	return {state: {...state, isTimed: state.isTimed && verdict.wonOn === undefined}, events: [{type: 'checked', verdict}]};
}

function setTimer(state: GameState, isTimed: boolean, pace: number): Outcome {
	return {state: {...state, isTimed, match: {...state.match, pace}}, events: [{type: 'timerSet'}]};
}

/** The one reducer round the engine. Every front end plays through it. */
export function reduce(state: GameState, command: Command): Outcome {
	const {match, isTimed} = state;
	switch (command.type) {
		case 'open': {
			return open(state, command.match, command.notice);
		}

		case 'nextRound': {
			return open(state, nextRound(match));
		}

		case 'undo': {
			return undo(state);
		}

		case 'check': {
			return check(state, command.card);
		}

		case 'toggleTimer': {
			return setTimer(state, !isTimed, paceOf(match));
		}

		case 'faster': {
			return setTimer(state, isTimed, faster(paceOf(match)));
		}

		case 'slower': {
			return setTimer(state, isTimed, slower(paceOf(match)));
		}

		case 'hold': {
			return {state: {...state, isHeld: command.isHeld}, events: []};
		}

		case 'toggleVoice': {
			return {state: {...state, isSpeaking: !state.isSpeaking}, events: [{type: 'voiceSet'}]};
		}

		case 'toggleAnswer': {
			return {state: {...state, isRevealed: !state.isRevealed}, events: []};
		}

		default: {
			return move(state, command);
		}
	}
}
