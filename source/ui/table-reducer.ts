import {nextRound, type Match} from '../engine/match.js';
import type {Move} from '../engine/replay.js';
import {play, undo} from '../engine/round.js';
import type {Options} from '../wizard/options.js';
import {
	faster, paceOf, slower, withPace,
} from '../controller/pace.js';
import type {Start} from '../wizard/wizard.js';
import {announcement, goalLine, news} from '../wording/round.js';
import {checkTyped} from '../wording/verdicts.js';
import type {Panel, Table, Toggle} from './state.js';

export type TableAction =
	| {readonly type: 'move'; readonly move: Move}
	| {readonly type: 'undo' | 'nextRound' | 'nextCard' | 'faster' | 'slower' | 'close'}
	| {readonly type: 'open'; readonly panel: Panel; readonly text?: string}
	| {readonly type: 'toggle'; readonly toggle: Toggle}
	| {readonly type: 'check' | 'notice'; readonly text: string};

/** Shows another state of the match, and clears what belonged to the last. */
function show(table: Table, match: Match, lines: readonly string[] = []): Table {
	const {players, winners, asking, calls} = match.round;
	const winner = players.findIndex(player => winners.includes(player));
	return {
		...table,
		match,
		news: lines,
		focus: asking ?? (winner === -1 ? table.focus % Math.max(1, players.length) : winner),
		isRevealed: table.isRevealed && calls.length === table.match.round.calls.length,
		panel: undefined,
		notice: undefined,
	};
}

/** The settings of an earlier table carry over. */
export function openTable({match, origin, notice}: Start, options: Options, earlier?: Table): Table {
	const table = earlier ?? {
		match: withPace(match, options.auto),
		origin,
		focus: 0,
		news: [],
		isTimed: options.auto !== undefined,
		isSpeaking: options.isSpeaking,
		isRevealed: false,
		showsOdds: false,
		showsLeaders: false,
	};
	return {...show(table, earlier ? match : table.match), notice};
}

function move(table: Table, made: Move): Table {
	const before = table.match.round;
	const round = play(before, made);
	if (round === before) {
		return table;
	}

	const text = announcement(before, round);
	const lines = round.goal === before.goal ? news(before, round) : [goalLine(round)];
	return {...show(table, {...table.match, round}, lines), speech: table.isSpeaking && text !== '' ? {text} : undefined};
}

function takeBack(table: Table): Table {
	const round = undo(table.match.round);
	// A running timer would make the same call again at once.
	return round === table.match.round
		? {...table, news: ['There is nothing to undo.']}
		: {...show(table, {...table.match, round}, ['Undone.']), isTimed: false};
}

function check(table: Table, typed: string): Table {
	const verdict = checkTyped(table.match, typed);
	return typeof verdict === 'string'
		? {...table, panel: undefined, news: [verdict]}
		: {
			...table, panel: 'verdict', verdict, news: [], isTimed: table.isTimed && verdict.wonOn === undefined,
		};
}

function toggle(table: Table, name: Toggle): Table {
	const next = {...table, [name]: !table[name]};
	if (name === 'isSpeaking') {
		return {...next, news: [`The voice is ${next.isSpeaking ? 'on' : 'off'}.`]};
	}

	return name === 'isTimed' ? {...next, match: withPace(table.match, paceOf(table.match))} : next;
}

export function reduceTable(table: Table, action: TableAction): Table {
	const {match} = table;
	switch (action.type) {
		case 'move': {
			return move(table, action.move);
		}

		case 'undo': {
			return takeBack(table);
		}

		case 'nextRound': {
			return show(table, nextRound(match));
		}

		case 'nextCard': {
			return {...table, focus: (table.focus + 1) % match.round.players.length};
		}

		case 'faster':
		case 'slower': {
			return {...table, match: withPace(match, {faster, slower}[action.type](paceOf(match)))};
		}

		case 'open': {
			return {...table, panel: action.panel};
		}

		case 'close': {
			return {...table, panel: undefined};
		}

		case 'toggle': {
			return toggle(table, action.toggle);
		}

		case 'check': {
			return check(table, action.text);
		}

		case 'notice': {
			return {...table, notice: action.text};
		}
	}
}
