import {at} from '../engine/arrays.js';
import {callOf} from '../engine/deck.js';
import {findGoal, goalsOf} from '../engine/goals/choose.js';
import {nextRound} from '../engine/match.js';
import {needsOf} from '../engine/odds/chances.js';
import {isHosted, undo} from '../engine/round.js';
import {leadersOf} from '../engine/sets/check.js';
import {
	faster, paceOf, slower, withPace,
} from '../controller/pace.js';
import {callLog, goalLine, latestAnswer} from '../wording/round.js';
import {percent, sampled} from '../text/phrases.js';
import {search} from '../controller/search.js';
import {
	checkTyped, leadersLine, noSet, verdictLine,
} from '../wording/verdicts.js';
import {cardRows} from './cards.js';
import {Leave} from './console.js';
import {positionLines} from './report.js';
import type {Table} from './table.js';

type Command = {
	/** Its first group is the argument. */
	readonly pattern: RegExp;
	readonly help: string;
	readonly only?: 'play' | 'host';
	readonly run: (table: Table, argument: string) => void | Promise<void>;
};

function spot(table: Table, text: string): void {
	const {round} = table.match;
	const {matches, certain, remark} = search(round, text);
	if (certain !== undefined && text.trim() !== '') {
		table.play({spot: certain});
		return;
	}

	const choices = sampled(matches.map(item => `"${callOf(round.setup.deck, item)}"`), 20);
	table.io.say(...(remark ? [remark] : []), ...(matches.length > 0 ? [`These match: ${choices}. Type / and more of the one you mean.`] : []));
}

function takeBack(table: Table): void {
	const round = undo(table.match.round);
	table.isTimed = false;
	table.show({...table.match, round}, round === table.match.round ? ['There is nothing to undo.'] : ['Undone.', ...positionLines(round)]);
}

function check(table: Table, typed: string): void {
	const {round} = table.match;
	const verdict = checkTyped(table.match, typed);
	if (typeof verdict === 'string') {
		table.io.say(verdict);
	} else {
		table.isTimed &&= verdict.wonOn === undefined;
		table.io.say(verdictLine(verdict, round), ...cardRows(round.setup.deck, verdict.card, round.called));
	}
}

function changeGoal(table: Table, name: string): void {
	const {deck} = table.match.round.setup;
	const goal = findGoal(deck, name);
	if (goal) {
		table.play({goal});
		table.io.say(goalLine(table.match.round));
	} else {
		table.io.say(`Type goal and one of: ${goalsOf(deck).map(({name}) => name).join(', ')}.`);
	}
}

function setTimer(table: Table, key: string): void {
	const change = {'+': faster, '-': slower}[key];
	const pace = change?.(paceOf(table.match)) ?? paceOf(table.match);
	table.isTimed = change ? table.isTimed : !table.isTimed;
	table.show(withPace(table.match, pace), [`The timer is ${table.isTimed ? 'on' : 'off'}, at ${pace} s a call.`]);
}

const commands: readonly Command[] = [
	{pattern: /^\/(.*)$/, help: '/TEXT      call what someone saw or drew, such as /fire or /12', run: spot},
	{
		pattern: /^(?:check\b\s*|(?=#?\d+$))(.*)$/i, help: 'check 17   see whether a card has won', only: 'host', run: check,
	},
	{
		pattern: /^g(?:oal)?(?:\s+|$)(.*)$/i, help: 'goal NAME  play on to another goal', only: 'host', run: changeGoal,
	},
	{
		pattern: /^(?:w|winners)$/i,
		help: 'w          which cards have won or are one away',
		only: 'host',
		run({match: {set, round}, io}) {
			io.say(set ? leadersLine(leadersOf(set, round), 30) : noSet);
		},
	},
	{
		pattern: /^new(?: round)?$/i,
		help: 'new        start a new round',
		only: 'host',
		run(table) {
			table.open(nextRound(table.match));
		},
	},
	{pattern: /^u(?:ndo)?$/i, help: 'u          undo', run: takeBack},
	{pattern: /^(a|auto|\+|-)$/i, help: 'a + -      timer on or off, faster, slower', run: setTimer},
	{
		pattern: /^s(?:peak)?$/i,
		help: 's          voice on or off',
		run(table) {
			table.isSpeaking = !table.isSpeaking;
			table.io.say(`The voice is ${table.isSpeaking ? 'on' : 'off'}.`);
		},
	},
	{
		pattern: /^c(?:alls)?$/i,
		help: 'c          every call so far',
		run({match: {round}, io}) {
			io.say(round.calls.length > 0 ? callLog(round).join('\n') : 'Nothing has been called yet.');
		},
	},
	{
		pattern: /^(?:e|answer)$/i,
		help: 'e          the answer to the latest clue',
		run({match, io}) {
			const answer = latestAnswer(match.round);
			io.say(answer === undefined ? 'There is no clue to answer.' : `Answer: ${answer}`);
		},
	},
	{
		pattern: /^o(?:dds)?$/i,
		help: 'o          each player\'s chance to win',
		only: 'play',
		async run({match: {round}, io, effects}) {
			const chances = await effects.chances(needsOf(round));
			io.say(`Chance to win: ${round.players.map(({name}, seat) => `${name} ${percent(at(chances, seat))}`).join(', ')}.`);
		},
	},
	{
		pattern: /^(?:\?|help)$/i,
		help: '?          this help',
		run(table) {
			table.io.say(...commandsFor(table).map(({help}) => `  ${help}`));
		},
	},
	{
		pattern: /^(?:q|quit|exit)$/i,
		help: 'q          quit',
		run() {
			throw new Leave();
		},
	},
];

function commandsFor({match}: Table): Command[] {
	return commands.filter(({only}) => only === undefined || (only === 'host') === isHosted(match.round));
}

/** Runs the command on a line. False if it holds none. */
export async function runCommand(table: Table, line: string): Promise<boolean> {
	const command = commandsFor(table).find(({pattern}) => pattern.test(line));
	await command?.run(table, command.pattern.exec(line)?.[1] ?? '');
	return command !== undefined;
}
