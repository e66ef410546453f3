import type {GameEvent} from '../controller/commands.js';
import {newsOf} from '../controller/news.js';
import {paceOf} from '../controller/pace.js';
import type {Game} from '../controller/store.js';
import {isFinished, type Match} from '../engine/match.js';
import {isOver, type Round} from '../engine/round.js';
import {setOf} from '../engine/setup.js';
import {count} from '../text/phrases.js';
import {
	allCalledLine, claimQuestion, completionLine, goalLine, latestCall, slipLines, tallyLine, toGo, winLine, winnersIn,
} from '../wording/round.js';
import {verdictLine} from '../wording/verdicts.js';
import {cardRows, seatCard} from './cards.js';
import {stable, type Line} from './lines.js';

function cardLines({setup, seats}: Round): Line[] {
	const standings = seats.map(seat => `${seat.name}: ${seat.lacks?.length === 0 ? 'bingo' : toGo(seat)}`);
	return seats.size === 0 ? [] : [...seats.flatMap(seat => seatCard(setup.deck, seat)), '', `${standings.join('. ')}.`];
}

function callLine(round: Round): Line {
	return stable(`Call ${round.calls.size}: ${latestCall(round)}`);
}

/** Where a round stands, for its start, after an undo and on resuming. */
function positionLines(round: Round): Line[] {
	return [...(round.calls.size > 0 ? [callLine(round)] : []), ...cardLines(round)];
}

function openingLines(round: Round): Line[] {
	const {deck, number} = round.setup;
	const set = setOf(round.setup);
	const cards = set ? ` Set ${set.code}, ${count(set.count, 'card')}.` : '';
	return [`${deck.title}, round ${number}.${cards} ${goalLine(round)}`, ...positionLines(round)];
}

/** Nothing while the round goes on. */
function endingLines(match: Match): Line[] {
	const {round} = match;
	if (!isFinished(match)) {
		return isOver(round) ? [allCalledLine(round)] : [];
	}

	const wins = winnersIn(round).flatMap(seat => [stable(winLine(seat)), ...seatCard(round.setup.deck, seat), '', completionLine(seat)]);
	return ['', ...(wins.length > 0 ? wins : [allCalledLine(round)]), ...slipLines(round), tallyLine(match)];
}

function eventLines({match, isTimed}: Game, event: GameEvent): Line[] {
	const {round} = match;
	switch (event.type) {
		case 'opened': {
			return [...openingLines(round), ...endingLines(match)];
		}

		case 'undone': {
			return positionLines(round);
		}

		case 'refused': {
			return event.reason === 'roundOver' ? endingLines(match) : [];
		}

		case 'timerSet': {
			return [`The timer is ${isTimed ? 'on' : 'off'}, at ${paceOf(match)} s a call.`];
		}

		case 'checked': {
			return [stable(verdictLine(event.verdict, round)), ...cardRows(round.setup.deck, event.verdict.card, round.called)];
		}

		default: {
			return [];
		}
	}
}

/** All that is printed for a command. `before` is the round as it was. */
export function report(game: Game, events: readonly GameEvent[], before: Round | undefined): Line[] {
	const {round} = game.match;
	const isMove = before !== undefined && round.last?.before === before;
	const question = round === before ? undefined : claimQuestion(round);
	return [
		...(events.some(({type}) => type === 'called') ? ['', callLine(round)] : []),
		// The position that is printed after an undo says what it did.
		...(events[0]?.type === 'undone' && round.setup.calling === 'random' && round.setup.marking !== 'hand' ? ['Undone.'] : newsOf(game, events)),
		...events.flatMap(event => eventLines(game, event)),
		// Cards wait until everyone has answered, so that they are printed once a call.
		...(isMove && !question ? [...cardLines(round), ...endingLines(game.match)] : []),
		...(question ? [stable(question)] : []),
	];
}
