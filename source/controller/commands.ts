import type {Item} from '../engine/card.js';
import type {Match} from '../engine/match.js';
import type {
	Move, Refusal, RoundEvent, Ticket,
} from '../engine/moves.js';
import type {Verdict} from '../engine/sets/check.js';

/** `auto` starts the timer, at that many seconds a call. */
export type Settings = {readonly auto?: number; readonly isSpeaking: boolean};

/** What a key, a line of text or the clock asks for. */
export type Command =
	| Move
	| {readonly type: 'undo' | 'nextRound' | 'toggleTimer' | 'faster' | 'slower' | 'toggleVoice' | 'toggleAnswer'}
	| {readonly type: 'open'; readonly match: Match; readonly notice?: string; readonly settings?: Settings}
	| {readonly type: 'check'; readonly ticket: Ticket}
	/** To the next stage, or else to the programme's next round. */
	| {readonly type: 'playOn'}
	/** The timer waits while something covers the cards. */
	| {readonly type: 'hold'; readonly isHeld: boolean};

export type Reason = Refusal | 'nothingToUndo' | 'lastStage';

/** What a command led to. */
export type GameEvent =
	| RoundEvent
	| {readonly type: 'opened'; readonly notice?: string}
	| {readonly type: 'undone'; readonly move: Move; readonly events: readonly RoundEvent[]}
	/** A win came between the sighting and its call. */
	| {readonly type: 'uncalled'; readonly item: Item}
	| {readonly type: 'timerSet' | 'voiceSet'}
	| {readonly type: 'checked'; readonly verdict: Verdict}
	| {readonly type: 'refused'; readonly reason: Reason}
	| {readonly type: 'notice'; readonly text: string};
