import type {ReactNode} from 'react';
import {at} from '../../engine/arrays.js';
import {isItem} from '../../engine/card.js';
import {seatAt, type Round} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {callLog, goalLine, resultLines} from '../../wording/round.js';
import {Pager} from '../components/pager.js';
import {bindingsIn} from '../keys/bindings.js';
import type {Scene} from '../state.js';

function helpEntries(scene: Scene, width: number): string[] {
	const {round} = scene.game.match;
	const groups = ({host: [['hosting']], play: [['calling', 'claiming'], ['ended']]} as const)[round.setup.mode.kind];
	return [...new Set(groups.flatMap(modes => bindingsIn(modes, scene, width)))].flatMap(({keys: [key = ''], help}) => help ? [`${key.padEnd(6)} ${help}`] : []);
}

function cardEntries(round: Round, seat: number): string[] {
	const {deck} = round.setup;
	const {card, marked} = seatAt(round, seat);
	const {columns} = deck.shape;
	return card.map((cell, position) => {
		const place = `${Math.floor(position / columns) + 1}.${(position % columns) + 1}`;
		return isItem(cell) ? `${place} ${marked.has(cell) ? '✓' : '·'} ${at(deck.items, cell)}` : `${place} ✓ FREE`;
	});
}

function pageOf(scene: Scene, width: number): {title: string; entries: string[]} {
	const {game: {match}, panel, focus} = scene;
	const {round} = match;
	switch (panel) {
		case 'calls': {
			return {title: 'Calls so far', entries: callLog(round)};
		}

		case 'card': {
			return {title: `${seatAt(round, focus).name}'s card, by row and column`, entries: cardEntries(round, focus)};
		}

		case 'result': {
			return {title: 'How the round went', entries: resultLines(match)};
		}

		default: {
			return {title: `Help. ${goalLine(round)}`, entries: helpEntries(scene, width)};
		}
	}
}

/** The panels that are only read: the help, the calls, a card's cells in full, and the result. */
export function ReadingPanel({scene, size}: {readonly scene: Scene; readonly size: Size}): ReactNode {
	const page = pageOf(scene, size.width);
	return <Pager key={page.title} {...page} size={size}/>;
}
