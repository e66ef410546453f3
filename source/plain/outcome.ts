import {recordLine} from '../controller/records.js';
import type {Game} from '../controller/store.js';
import {isFinished} from '../engine/match.js';
import {
	hasNextRound, isOver, mayAnyoneShout, nextGoal, seatAt, winsOf, type Round, type Win,
} from '../engine/round.js';
import {currentWinners} from '../engine/winners.js';
import {ordinal} from '../text/phrases.js';
import {
	allCalledLine, completionLine, slipLines, tallyLine, winLine,
} from '../wording/round.js';
import {stable, type Line} from './lines.js';
import type {Voice} from './voice.js';

/** In a room, a paper card may have won on an earlier call. */
function placeLines(round: Round, name: string): string[] {
	const place = round.awards.length > 0 ? currentWinners(round).find(winner => winner.card === undefined && winner.name === name)?.place ?? 1 : 1;
	return place > 1 ? [`${name} is ${ordinal(place)}, after a paper card.`] : [];
}

export function winLines(voice: Voice, round: Round, wins: readonly Win[]): Line[] {
	const winners = wins.map(({seat, forms}) => ({...seatAt(round, seat), completed: forms}));
	return winners.flatMap(seat => [stable(winLine(seat)), ...voice.winner(round, seat), completionLine(seat), ...placeLines(round, seat.name)]);
}

function playOnLines(round: Round): string[] {
	const goal = nextGoal(round);
	const ending = {play: 'Enter ends the round.', host: hasNextRound(round) ? 'Type next for the next game.' : 'Type new for another round.'}[round.setup.mode.kind];
	return [...(mayAnyoneShout(round) ? ['Others may still shout, and tie.'] : []), goal ? `Next goal: ${goal.title}, ${goal.summary}. Enter plays on.` : ending];
}

/** Records that hold only this match would say no more than its tally. */
function recordLines({match: {round: {setup}}, records}: Game): string[] {
	return records.some(({games}) => games > setup.number) ? records.map(record => recordLine(record)) : [];
}

/** The wins that are to be told, and what follows them. Nothing while the calls go on. */
export function outcomeLines(voice: Voice, game: Game, wins: readonly Win[]): Line[] {
	const {match} = game;
	const {round} = match;
	if (isFinished(match)) {
		return ['', ...(winsOf(round).length > 0 ? winLines(voice, round, wins) : [allCalledLine(round)]), ...slipLines(round), tallyLine(match), ...recordLines(game)];
	}

	if (isOver(round)) {
		return [...winLines(voice, round, wins), allCalledLine(round)];
	}

	return wins.length > 0 ? ['', ...winLines(voice, round, wins), ...playOnLines(round)] : [];
}
