import type {Match} from '../engine/match.js';
import {isHosted, type Round} from '../engine/round.js';
import {
	allCalledLine, completionLine, goalLine, latestCall, news, slipLines, tallyLine, toGo, winLine,
} from '../wording/round.js';
import {count} from '../text/phrases.js';
import {playerCard} from './cards.js';

// Scripts read these lines: docs/formats.md lists the ones that never change.

function cardLines({setup, players}: Round): string[] {
	const standings = players.map(player => `${player.name}: ${player.lacks?.length === 0 ? 'bingo' : toGo(player)}`);
	return players.length === 0 ? [] : [...players.flatMap(player => playerCard(setup.deck, player)), '', `${standings.join('. ')}.`];
}

function callLine(round: Round): string {
	return `Call ${round.calls.length}: ${latestCall(round)}`;
}

/** Where a round stands, for its start, after an undo and on resuming. */
export function positionLines(round: Round): string[] {
	return [...(round.calls.length > 0 ? [callLine(round)] : []), ...cardLines(round)];
}

export function instructions(round: Round): string {
	if (isHosted(round)) {
		return 'Enter makes the next call, "check 17" checks a card, and ? lists the rest.';
	}

	return round.setup.marking === 'claim'
		? 'Enter starts the calls, and each then follows your answers. To give the calls yourself, type / and the call instead.'
		: 'Enter makes the next call, and ? lists the other commands.';
}

export function openingLines({round, set}: Match): string[] {
	const {deck, number} = round.setup;
	const cards = set ? ` Set ${set.code}, ${count(set.count, 'card')}.` : '';
	return [`${deck.title}, round ${number}.${cards} ${goalLine(round)}`, ...positionLines(round)];
}

/** Cards wait until everyone has answered, so that they are printed once a call. */
export function moveLines(before: Round, after: Round): string[] {
	const call = after.calls.length > before.calls.length ? ['', callLine(after)] : [];
	return [...call, ...news(before, after), ...(after.asking === undefined ? cardLines(after) : [])];
}

/** Nothing while the round goes on. */
export function endingLines(match: Match): string[] {
	const {round} = match;
	if (!round.isOver) {
		return [];
	}

	if (isHosted(round)) {
		return [allCalledLine(round)];
	}

	const wins = round.winners.flatMap(player => [winLine(player), ...playerCard(round.setup.deck, player), '', completionLine(player)]);
	return ['', ...(wins.length > 0 ? wins : [allCalledLine(round)]), ...slipLines(round), tallyLine(match)];
}
