import {newsOf} from '../controller/news.js';
import {gameOf} from '../engine/games/index.js';
import {askedSeat, seatAt, type Round} from '../engine/round.js';
import type {Seat} from '../engine/seat.js';
import {count} from '../text/phrases.js';
import {latestCall, toGo} from '../wording/round.js';
import {callLines, stable, type Line} from './lines.js';
import type {Change, Voice} from './voice.js';

const standingLine = (seat: Seat): string => `${seat.name} ${seat.lacks ? 'has' : 'is'} ${toGo(seat)}.`;

const seatsShown = ({setup, seats}: Round): Seat[] => setup.mode.kind === 'host' ? [] : [...seats];

/** Only the standings that differ from before. A win has a line of its own. */
function moved({game: {match: {round}}, before}: Change): Line[] {
	const changed = seatsShown(round).filter(({lacks}, seat) => lacks?.length !== before?.seats.get(seat)?.lacks?.length);
	return changed.filter(({lacks}) => lacks?.length !== 0 || round.setup.marking === 'hand').map(seat => standingLine(seat));
}

function finish(line: Line, {setup: {deck}}: Round): Line[] {
	const heard = (text: string): string => text.replaceAll(/\b[A-Z]-\d+\b/g, ball => gameOf(deck).spoken(ball));
	// A screen reader says "blank" for an empty line.
	return line === '' ? [] : [typeof line === 'string' ? heard(line) : stable(heard(line.stable))];
}

/** For a screen reader: what changed, and no more. Cards are read on request. */
export const spokenVoice: Voice = {
	finish,
	seconds: amount => count(amount, 'second'),
	claim(round) {
		const seat = askedSeat(round);
		return seat === undefined ? undefined : `${seatAt(round, seat).name}, do you have ${latestCall(round)}?`;
	},
	playAgain: 'Play again? Yes, no or rematch.',
	position: round => [...(round.calls.size > 0 ? callLines(round) : []), ...(round.moveCount > 0 ? seatsShown(round).map(seat => standingLine(seat)) : [])],
	undone: change => [...newsOf(change.game, change.events), ...moved(change)],
	moved,
	winner: () => [],
	checked: () => [],
};
