import type {ReactNode} from 'react';
import {at} from '../../engine/arrays.js';
import {isItem} from '../../engine/card.js';
import {isHosted, type Round} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {callLog, goalLine, resultLines} from '../../wording/round.js';
import {Pager} from '../components/pager.js';
import {bindingsIn} from '../keys/bindings.js';
import type {Table} from '../state.js';

function helpEntries(table: Table, width: number): string[] {
	const {round} = table.match;
	const bindings = bindingsIn(isHosted(round) ? ['hosting'] : ['calling', 'claiming'], table, width);
	const afterwards = isHosted(round) ? [] : bindingsIn(['ended'], table, width);
	return [...new Set([...bindings, ...afterwards])].flatMap(({keys: [key = ''], help}) => help ? [`${key.padEnd(6)} ${help}`] : []);
}

function cardEntries({setup: {deck}, players}: Round, seat: number): string[] {
	const {card, marked} = at(players, seat);
	const {columns} = deck.shape;
	return card.map((cell, position) => {
		const place = `${Math.floor(position / columns) + 1}.${(position % columns) + 1}`;
		return isItem(cell) ? `${place} ${marked.has(cell) ? '✓' : '·'} ${at(deck.items, cell)}` : `${place} ✓ FREE`;
	});
}

function pageOf(table: Table, width: number): {title: string; entries: string[]} {
	const {match, panel, focus} = table;
	const {round} = match;
	switch (panel) {
		case 'calls': {
			return {title: 'Calls so far', entries: round.calls.length > 0 ? callLog(round) : ['Nothing has been called yet.']};
		}

		case 'card': {
			return {title: `${at(round.players, focus).name}'s card, by row and column`, entries: cardEntries(round, focus)};
		}

		case 'result': {
			return {title: 'How the round went', entries: resultLines(match)};
		}

		default: {
			return {title: `Help. ${goalLine(round)}`, entries: helpEntries(table, width)};
		}
	}
}

/** The panels that are only read: the help, the calls, a card's cells in full, and the result. */
export function ReadingPanel({table, size}: {readonly table: Table; readonly size: Size}): ReactNode {
	const page = pageOf(table, size.width);
	return <Pager key={page.title} {...page} size={size}/>;
}
