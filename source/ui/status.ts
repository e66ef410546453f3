import {isFinished} from '../engine/match.js';
import {askedSeat, isOver} from '../engine/round.js';
import {
	allCalledLine, claimQuestion, completionLine, slipLines, tallyLine, winnersIn,
} from '../wording/round.js';
import {fit} from '../text/wrap.js';
import {countdownWidth} from './components/countdown.js';
import type {Scene} from './state.js';
import {blockOf, theme, type Style} from './theme.js';

export type StatusLine = {readonly text: string; readonly style?: Style};

export function hasTimer({game: {match}}: Scene): boolean {
	return match.pace !== undefined && !isOver(match.round);
}

function messagesOf({game: {match}, news, notice, panel}: Scene): StatusLine[] {
	const {round} = match;
	if (isFinished(match)) {
		const outcome = winnersIn(round).length > 0 ? winnersIn(round).map(player => completionLine(player)) : [allCalledLine(round)];
		return [[...outcome, tallyLine(match)].join(' '), ...slipLines(round)].map(text => ({text}));
	}

	const question = panel === 'restart' ? 'Start a new round, and clear these calls? (Y/N)' : claimQuestion(round);
	return [
		// Before the first call, the notice is at the top.
		{text: [...news, round.calls.size > 0 && notice, isOver(round) && allCalledLine(round)].filter(Boolean).join(' ')},
		{text: question ? ` ${question} ` : '', style: blockOf(askedSeat(round) ?? 0)},
	];
}

/** The lines under the cards, wrapped, in at most `most` rows. Each message gets a fair share of them. */
export function statusOf(scene: Scene, width: number, most: number): StatusLine[] {
	const messages = [{text: scene.game.warning ?? '', style: theme.problem}, ...messagesOf(scene)].filter(({text}) => text !== '');
	const room = width - 2 - (hasTimer(scene) ? countdownWidth + 1 : 0);
	const lines: StatusLine[] = [];
	for (const [index, {text, style}] of messages.entries()) {
		const rows = Math.max(1, Math.ceil((most - lines.length) / (messages.length - index)));
		lines.push(...fit(text, room, rows).map(line => ({text: line, style})));
	}

	return lines;
}
