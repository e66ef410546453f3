import {figure, listed} from '../../text/phrases.js';
import {wordsOf, type RoomSeat} from '../../web/join/seat.js';
import type {Seated, VisitState} from '../../web/join/visit.js';
import {
	barLine, phaseLine, seenLine, winnerNames,
} from '../../web/join/wording.js';
import {mayShoutIn} from '../../web/known.js';
import {noBingoLine} from '../../wording/round.js';
import {cellUnderCursor, type Message} from '../status.js';
import type {Theme} from '../theme.js';
import type {Outlook} from './use-seat-keys.js';

const mostNamed = 3;

export function winText(seat: RoomSeat): string | undefined {
	const names = winnerNames(seat).slice(0, mostNamed);
	const others = seat.play.table.winnerCount - names.length;
	return names.length > 0 ? `${listed(others > 0 ? [...names, `${figure(others)} more`] : names)} ${names.length + others > 1 ? 'win' : 'wins'}!` : undefined;
}

/** The latest call, with its answer once the host has revealed it. */
export function callText({play: {calls, table: {answer}}}: RoomSeat): string | undefined {
	const call = calls.at(-1);
	return call && [wordsOf(call), wordsOf(answer)].filter(Boolean).join(' = ');
}

function whatHappened(seat: RoomSeat, theme: Theme): Message {
	const {table, callCount} = seat.play;
	const [win, call] = [winText(seat), callText(seat)];
	// The win may have the call's place, and whoever could tie still needs the call.
	if (win) {
		return {chip: win, chipStyle: theme.gold, text: [call && `Call ${callCount}: ${call}.`, seenLine(table)].filter(Boolean).join(' ')};
	}

	return call !== undefined && call.length <= 24 ? {chip: call, chipStyle: theme.gold, text: seenLine(table) || `is call ${callCount}.`} : {text: seenLine(table)};
}

function whatNext(seat: RoomSeat, cursor: number | undefined, theme: Theme): Message {
	const {table} = seat.play;
	if (mayShoutIn(seat.play) && seat.lacks.length === 0) {
		return {text: 'The goal is marked. Press b to shout bingo!', style: theme.strong};
	}

	return table.phase === 'calling' ? {text: cellUnderCursor(seat.deck, seat, cursor ?? -1), style: theme.quiet} : {text: phaseLine(seat), style: theme.strong};
}

/** What has just happened, and what is wanted now. What is wrong comes first. */
function messagesOf({seat, isConnected, problem}: Seated & VisitState, {cursor, refusal}: Outlook, theme: Theme): [Message, Message] {
	const wrong = (text: string): Message => ({text, style: theme.problem});
	if (!isConnected) {
		return [{chip: 'Not connected', chipStyle: theme.wrong, text: 'Trying again.'}, refusal ? wrong(refusal) : {text: 'Your marks are kept.', style: theme.quiet}];
	}

	if (seat.bar > 0 && seat.play.table.phase === 'calling') {
		return [wrong(noBingoLine(seat)), refusal ? wrong(refusal) : {text: barLine(seat)}];
	}

	return [whatHappened(seat, theme), refusal ?? problem ? wrong(refusal ?? problem) : whatNext(seat, cursor, theme)];
}

/** A message for each row under the card. In one row, a call that is only repeated gives way. */
export function statusOf(state: Seated & VisitState, outlook: Outlook, rows: number, theme: Theme): Message[] {
	const [first, second] = messagesOf(state, outlook, theme);
	if (rows > 1) {
		return [first, second];
	}

	const {seat, isConnected} = state;
	const isNews = !isConnected || seat.bar > 0 || winText(seat) !== undefined || seat.play.table.seenBy !== '';
	return [second.text && (!isNews || second.style === theme.problem) ? second : {...first, text: [first.text, second.text].filter(Boolean).join(' ')}];
}
