import {isFinished} from '../engine/match.js';
import {isHosted} from '../engine/round.js';
import {
	allCalledLine, claimQuestion, completionLine, slipLines, tallyLine,
} from '../wording/round.js';
import {fit} from '../text/wrap.js';
import {countdownWidth} from './components/countdown.js';
import type {Table} from './state.js';
import {blockOf, theme, type Style} from './theme.js';

export type StatusLine = {readonly text: string; readonly style?: Style};

export function hasTimer({match}: Table): boolean {
	return match.pace !== undefined && !match.round.isOver;
}

function messagesOf({match, news, notice, panel}: Table): StatusLine[] {
	const {round} = match;
	if (isFinished(match)) {
		const outcome = round.winners.length > 0 ? round.winners.map(player => completionLine(player)) : [allCalledLine(round)];
		return [[...outcome, tallyLine(match)].join(' '), ...slipLines(round)].map(text => ({text}));
	}

	const question = panel === 'restart' ? 'Start a new round, and clear these calls? (Y/N)' : claimQuestion(round);
	return [
		// Before the first call, the notice is at the top.
		{text: [...news, round.calls.length > 0 && notice, isHosted(round) && round.isOver && allCalledLine(round)].filter(Boolean).join(' ')},
		{text: question ? ` ${question} ` : '', style: blockOf(round.asking ?? 0)},
	];
}

/** The lines under the cards, wrapped, in at most `most` rows. Each message gets a fair share of them. */
export function statusOf(table: Table, warning: string | undefined, width: number, most: number): StatusLine[] {
	const messages = [{text: warning ?? '', style: theme.problem}, ...messagesOf(table)].filter(({text}) => text !== '');
	const room = width - 2 - (hasTimer(table) ? countdownWidth + 1 : 0);
	const lines: StatusLine[] = [];
	for (const [index, {text, style}] of messages.entries()) {
		const rows = Math.max(1, Math.ceil((most - lines.length) / (messages.length - index)));
		lines.push(...fit(text, room, rows).map(line => ({text: line, style})));
	}

	return lines;
}
