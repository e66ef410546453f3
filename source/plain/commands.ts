import type {Command} from '../controller/commands.js';
import {search} from '../controller/search.js';
import {at} from '../engine/arrays.js';
import {callOf} from '../engine/deck.js';
import {findGoal, goalsOf} from '../engine/goals/choose.js';
import {needsOf} from '../engine/odds/chances.js';
import type {Round} from '../engine/round.js';
import {leadersOf} from '../engine/sets/check.js';
import {setOf, type Mode} from '../engine/setup.js';
import {percent, sampled} from '../text/phrases.js';
import type {Effects} from '../wizard/effects.js';
import {callLog, latestAnswer} from '../wording/round.js';
import {cardNumberIn, leadersLine, noSet} from '../wording/verdicts.js';
import {Leave} from './console.js';

/** What a line comes to: a command for the controller, or lines that answer it. */
export type Reply = Command | string[];

export type Request = {readonly round: Round; readonly argument: string; readonly effects: Effects};

type Entry = {
	/** Its first group is the argument. */
	readonly pattern: RegExp;
	readonly help?: string;
	readonly only?: Mode['kind'];
	readonly reply: Command | ((request: Request) => Reply | Promise<Reply>);
};

function spot({round, argument}: Request): Reply {
	const {matches, certain, remark} = search(round, argument);
	if (certain !== undefined && argument.trim() !== '') {
		return {type: 'spot', item: certain};
	}

	const choices = sampled(matches.map(item => `"${callOf(round.setup.deck, item)}"`), 20);
	return [...(remark ? [remark] : []), ...(matches.length > 0 ? [`These match: ${choices}. Type / and more of the one you mean.`] : [])];
}

function changeGoal({round: {setup: {deck}}, argument}: Request): Reply {
	const goal = findGoal(deck, argument);
	return goal ? {type: 'goal', goal} : [`Type goal and one of: ${goalsOf(deck).map(({name}) => name).join(', ')}.`];
}

function leaders({round}: Request): Reply {
	const set = setOf(round.setup);
	return [set ? leadersLine(leadersOf(set, round), 30) : noSet];
}

function answer({round}: Request): Reply {
	const text = latestAnswer(round);
	return [text === undefined ? 'There is no clue to answer.' : `Answer: ${text}`];
}

async function odds({round, effects}: Request): Promise<Reply> {
	const chances = await effects.chances(needsOf(round));
	return [`Chance to win: ${round.seats.map(({name}, seat) => `${name} ${percent(at(chances, seat))}`).join(', ')}.`];
}

function quit(): never {
	throw new Leave();
}

/* eslint-disable @stylistic/object-curly-newline -- a row for each command */
const entries: readonly Entry[] = [
	{pattern: /^\/(.*)$/, help: '/TEXT      call what someone saw or drew, such as /fire or /12', reply: spot},
	{pattern: /^(?:check\b\s*|(?=#?\d+$))(.*)$/i, help: 'check 17   see whether a card has won', only: 'host', reply: ({argument}) => ({type: 'check', card: cardNumberIn(argument)})},
	{pattern: /^g(?:oal)?(?:\s+|$)(.*)$/i, help: 'goal NAME  play on to another goal', only: 'host', reply: changeGoal},
	{pattern: /^(?:w|winners)$/i, help: 'w          which cards have won or are one away', only: 'host', reply: leaders},
	{pattern: /^new(?: round)?$/i, help: 'new        start a new round', only: 'host', reply: {type: 'nextRound'}},
	{pattern: /^u(?:ndo)?$/i, help: 'u          undo', reply: {type: 'undo'}},
	{pattern: /^a(?:uto)?$/i, help: 'a + -      timer on or off, faster, slower', reply: {type: 'toggleTimer'}},
	{pattern: /^\+$/, reply: {type: 'faster'}},
	{pattern: /^-$/, reply: {type: 'slower'}},
	{pattern: /^s(?:peak)?$/i, help: 's          voice on or off', reply: {type: 'toggleVoice'}},
	{pattern: /^c(?:alls)?$/i, help: 'c          every call so far', reply: ({round}) => callLog(round)},
	{pattern: /^(?:e|answer)$/i, help: 'e          the answer to the latest clue', reply: answer},
	{pattern: /^o(?:dds)?$/i, help: 'o          each player\'s chance to win', only: 'play', reply: odds},
	{pattern: /^(?:\?|help)$/i, help: '?          this help', reply: ({round}) => entriesFor(round).flatMap(({help}) => help ? `  ${help}` : [])},
	{pattern: /^(?:q|quit|exit)$/i, help: 'q          quit', reply: quit},
];
/* eslint-enable @stylistic/object-curly-newline */

function entriesFor({setup: {mode}}: Round): Entry[] {
	return entries.filter(({only = mode.kind}) => only === mode.kind);
}

/** Undefined if the line holds no command. */
export async function replyTo(line: string, round: Round, effects: Effects): Promise<Reply | undefined> {
	const {pattern, reply} = entriesFor(round).find(({pattern}) => pattern.test(line)) ?? {};
	return typeof reply === 'function' ? reply({round, effects, argument: pattern?.exec(line)?.[1] ?? ''}) : reply;
}
