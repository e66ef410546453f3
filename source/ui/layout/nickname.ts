import type {Deck} from '../../engine/deck.js';
import {gameOf} from '../../engine/games/index.js';
import {wrap} from '../../text/wrap.js';

const nicknamesIn = (deck: Deck): readonly string[] => (deck.hasNicknames ? gameOf(deck).balls?.nicknames : undefined) ?? [];

/** The columns in which any nickname takes one row. */
export const nicknameWidth = (deck: Deck): number => Math.max(0, ...nicknamesIn(deck).map(({length}) => length));

/** The rows that the longest needs, so that the ball keeps its size from call to call. */
export const nicknameRows = (deck: Deck, width: number): number => Math.max(0, ...nicknamesIn(deck).map(nickname => wrap(nickname, width).length));
