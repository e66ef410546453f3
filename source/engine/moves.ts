import type {Item} from './card.js';
import type {Goal} from './goals/goal.js';

/** A seat is its position in the round. A call or a spot first passes for all who have yet to answer. */
export type Move =
	| {readonly type: 'call'}
	| {readonly type: 'spot'; readonly item: Item}
	| {readonly type: 'claim' | 'pass'; readonly seat: number}
	| {readonly type: 'goal'; readonly goal: Goal}
	| {readonly type: 'join'; readonly name: string};

/** What a move led to. */
export type RoundEvent =
	| {readonly type: 'called'; readonly item: Item}
	| {readonly type: 'found'; readonly item: Item; readonly seats: readonly number[]}
	| {readonly type: 'claimed' | 'missed' | 'falseClaim'; readonly item: Item; readonly seat: number}
	| {readonly type: 'goalChanged'}
	| {readonly type: 'joined'; readonly seat: number}
	| {readonly type: 'won'; readonly seats: readonly number[]};

/** Why the rules do not allow a move. */
export type Refusal = 'roundOver' | 'noSuchItem' | 'calledAlready' | 'notAsked' | 'notHosting' | 'roomFull';
