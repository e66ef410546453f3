import {callOf} from '../engine/deck.js';
import {gameOf} from '../engine/games/index.js';
import {seatAt, type Round} from '../engine/round.js';
import {setOf} from '../engine/setup.js';
import {figure, listed} from '../text/phrases.js';
import {goalLine, winLine} from '../wording/round.js';
import {noSet} from '../wording/verdicts.js';
import type {GameEvent, Reason} from './commands.js';
import type {GameState} from './reduce.js';

function refusalLine({setup}: Round, reason: Reason): string | undefined {
	const lines: Partial<Record<Reason, string>> = {
		nothingToUndo: 'There is nothing to undo.',
		noSet,
		noSuchCard: `This set has cards 1 to ${figure(setOf(setup)?.count ?? 0)}. Type one of those numbers.`,
	};
	return lines[reason];
}

function lineFor({match: {round}, isSpeaking}: GameState, event: GameEvent): string | undefined {
	const nameOf = (seat: number): string => seatAt(round, seat).name;
	const call = 'item' in event ? callOf(round.setup.deck, event.item) : '';
	switch (event.type) {
		case 'found': {
			return event.seats.length > 0 ? `${listed(event.seats.map(seat => nameOf(seat)))} found it.` : 'It is on no card.';
		}

		case 'claimed': {
			return `${nameOf(event.seat)} marks ${call}.`;
		}

		case 'falseClaim': {
			return `No cheating, ${nameOf(event.seat)}! ${call} is not on your card.`;
		}

		case 'missed': {
			return `${nameOf(event.seat)} let ${call} pass: you snooze, you lose.`;
		}

		case 'goalChanged': {
			return goalLine(round);
		}

		case 'undone': {
			return 'Undone.';
		}

		case 'voiceSet': {
			return `The voice is ${isSpeaking ? 'on' : 'off'}.`;
		}

		case 'refused': {
			return refusalLine(round, event.reason);
		}

		default: {
			return undefined;
		}
	}
}

/** Events as sentences. Calls, wins and verdicts are left out, since each front end shows those in its own way. */
export function newsOf(state: GameState, events: readonly GameEvent[]): string[] {
	return events.flatMap(event => lineFor(state, event) ?? []);
}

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
