import {callOf} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import {seatAt} from '../engine/round.js';
import {winLine} from '../wording/round.js';
import type {GameEvent} from './commands.js';
import type {GameState} from './reduce.js';

/** What the voice says: a new call, and any winners. */
export function speechOf({match: {round}}: GameState, events: readonly GameEvent[]): string {
	const {deck} = round.setup;
	return events.flatMap(event => {
		if (event.type === 'called') {
			return gameOf(deck).spoken(callOf(deck, event.item));
		}

		return event.type === 'won' ? event.seats.map(seat => winLine(seatAt(round, seat))) : [];
	}).join('. ');
}
