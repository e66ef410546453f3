import {at} from '../engine/arrays.js';
import type {Item} from '../engine/card.js';
import {callOf, hasBalls, type Deck} from '../engine/deck.js';
import {tally, type Match} from '../engine/match.js';
import type {Player} from '../engine/replay.js';
import {isHosted, type Round} from '../engine/round.js';
import type {Standing} from '../engine/standing.js';
import {count, listed, sampled} from '../text/phrases.js';

// What both front ends say about a round. It keeps to ASCII, since plain mode prints it in any locale.

export function namesOf(deck: Deck, items: readonly Item[]): string[] {
	return items.map(item => at(deck.items, item));
}

export function latestCall({setup, calls}: Round): string | undefined {
	const item = calls.at(-1);
	return item === undefined ? undefined : callOf(setup.deck, item);
}

export function latestAnswer({setup, calls}: Round): string | undefined {
	const item = calls.at(-1);
	return item === undefined || !setup.deck.clues ? undefined : at(setup.deck.items, item);
}

/** Every call in order. Earlier clues come with their answers, but the latest may still be being worked out. */
export function callLog({setup: {deck}, calls}: Round): string[] {
	return calls.map((item, index) => {
		const answer = deck.clues && index < calls.length - 1 ? ` (${at(deck.items, item)})` : '';
		return `${index + 1}. ${callOf(deck, item)}${answer}`;
	});
}

export function claimQuestion(round: Round): string | undefined {
	return round.asking === undefined ? undefined : `${at(round.players, round.asking).name}, do you have ${latestCall(round)}? (Y/N)`;
}

export function toGo({lacks}: Standing): string {
	return lacks ? `${lacks.length} to go` : 'out';
}

/** What a move did to the players' cards. */
export function news(before: Round, after: Round): string[] {
	const {deck, marking} = after.setup;
	if (marking === 'auto') {
		const finders = after.players.filter(({marked}, seat) => marked.size > at(before.players, seat).marked.size).map(({name}) => name);
		return isHosted(after) ? [] : [finders.length > 0 ? `${listed(finders)} found it.` : 'It is on no card.'];
	}

	return after.players.flatMap(({name, marked, missed, falseClaims}, seat) => {
		const earlier = at(before.players, seat);
		const added = (items: Iterable<Item>, from: number): string[] => [...items].slice(from).map(item => callOf(deck, item));
		return [
			...added(marked, earlier.marked.size).map(call => `${name} marks ${call}.`),
			...added(falseClaims, earlier.falseClaims.length).map(call => `No cheating, ${name}! ${call} is not on your card.`),
			...added(missed, earlier.missed.length).map(call => `${name} let ${call} pass: you snooze, you lose.`),
		];
	});
}

export function winLine({name}: Player): string {
	return `${name} wins!`;
}

export function completedForms({completed}: Standing): string {
	return sampled(completed.map(({name}) => name), 4);
}

export function completionLine(player: Player): string {
	return `${player.name} completed ${completedForms(player)}.`;
}

export function allCalledLine(round: Round): string {
	const all = `${count(round.calls.length, hasBalls(round.setup.deck) ? 'ball' : 'item')} have been called.`;
	return isHosted(round) ? `All ${all}` : `No winner: all ${all}`;
}

/** Each player's missed numbers and false claims, where there can be any. */
export function slipLines({setup: {deck, marking}, players}: Round): string[] {
	const named = (items: readonly Item[]): string => namesOf(deck, items).join(', ') || 'none';
	return marking === 'auto' ? [] : players.map(({name, missed, falseClaims}) => `${name} missed: ${named(missed)}. False claims: ${named(falseClaims)}.`);
}

export function tallyLine(match: Match): string {
	return `Wins: ${tally(match).map(({name, wins}) => `${name} ${wins}`).join(', ')}`;
}

export function resultLines(match: Match): string[] {
	const {round} = match;
	const outcome = round.winners.map(player => `${winLine(player)} ${completionLine(player)}`);
	return [...(outcome.length > 0 ? outcome : [allCalledLine(round)]), ...slipLines(round), tallyLine(match)];
}

/** What the voice says after a move: a new call, and any winners. */
export function announcement(before: Round, after: Round): string {
	const call = after.calls.length > before.calls.length ? latestCall(after) : undefined;
	// Voices read "B-7" as "B minus seven".
	const spoken = hasBalls(after.setup.deck) ? call?.replace('-', ' ') : call;
	return [spoken, ...after.winners.map(player => winLine(player))].filter(Boolean).join('. ');
}

export function describeMatch({round, set}: Match): string {
	const who = isHosted(round) ? `hosting ${set?.code ?? 'bought cards'}` : listed(round.setup.players);
	return `${who}, ${round.setup.deck.title}, ${count(round.calls.length, 'call')} in`;
}

export function aboutCalls(mean: number): string {
	return `about ${count(Math.round(mean), 'call')}`;
}

export function goalLine({goal}: Round): string {
	return `Goal: ${goal.title}, ${goal.summary}.`;
}
