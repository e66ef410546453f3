import {newsOf} from '../controller/news.js';
import {askedSeat, seatAt, type Round} from '../engine/round.js';
import {claimQuestion, toGo} from '../wording/round.js';
import {cardRows, seatCard} from './cards.js';
import {callLines, stable, type Line} from './lines.js';
import type {Change, Voice} from './voice.js';

function cardLines({setup, seats}: Round, shown = [...seats]): Line[] {
	// A room's cards are on its phones.
	if (setup.mode.kind === 'host' || shown.length === 0) {
		return [];
	}

	const standings = seats.map(seat => `${seat.name}: ${seat.lacks?.length === 0 ? 'bingo' : toGo(seat)}`);
	return [...shown.flatMap(seat => seatCard(setup, seat)), '', `${standings.join('. ')}.`];
}

function position(round: Round): Line[] {
	return [...(round.calls.size > 0 ? callLines(round) : []), ...cardLines(round)];
}

function moved({game: {match: {round}}, events}: Change): Line[] {
	if (round.setup.marking !== 'hand' || events.some(({type}) => type === 'called')) {
		// Cards wait until everyone has answered, so that they are printed once a call.
		return askedSeat(round) === undefined ? cardLines(round) : [];
	}

	return cardLines(round, events.flatMap(event => 'seat' in event ? seatAt(round, event.seat) : []).filter(({isComputer}) => !isComputer));
}

/** Plain mode, which draws the cards. */
export const printedVoice: Voice = {
	finish: line => [line],
	seconds: amount => `${amount} s`,
	claim(round) {
		const question = claimQuestion(round);
		return question && stable(question);
	},
	playAgain: 'Play again? (Y/n; r is a rematch, u undoes) [Y]',
	position,
	undone({game, events}) {
		const {round} = game.match;
		// Where the program draws and marks, the position says what was undone.
		return [...(round.setup.calling === 'random' && round.setup.marking !== 'hand' ? ['Undone.'] : newsOf(game, events)), ...position(round)];
	},
	moved,
	winner: ({setup}, seat) => [...seatCard(setup, seat), ''],
	checked: ({setup, called}, card) => cardRows(setup.deck, card, called),
};
