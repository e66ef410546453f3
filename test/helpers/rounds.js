import {square} from '../../source/engine/card.js';
import {ballDeck} from '../../source/engine/deck.js';
import {gameOf} from '../../source/engine/games/index.js';
import {chooseGoal} from '../../source/engine/goals/choose.js';
import {play, startRound} from '../../source/engine/round.js';
import {numbered} from './program.js';

export function deckFor(game, {items = numbered(75), size = 5, free = false} = {}) {
	return ballDeck(game) ?? {
		game, title: 'Things', shape: square(size, free), items,
	};
}

export function roundOf(game, {goal = 'line', players = ['Ann'], seed = 'test', number = 1, marking = gameOf({game}).marking, ...list} = {}) {
	const deck = deckFor(game, list);
	return startRound({
		deck, players, goal: chooseGoal(deck, goal), marking, seed, number,
	});
}

export function playAll(start, moves) {
	let round = start;
	for (const move of moves) {
		round = play(round, move);
	}

	return round;
}

/** Calls the items at these positions of the first player's card. */
export const spotCells = (round, positions) => playAll(round, positions.map(position => ({spot: round.cards[0][position]})));

export function playOut(start) {
	let round = start;
	while (!round.isOver) {
		round = play(round, 'call');
	}

	return round;
}

/** How far counts stray from even, in standard deviations of the chi-squared statistic. */
export function unevenness(counts) {
	const expected = counts.reduce((total, count) => total + count, 0) / counts.length;
	const chiSquared = counts.reduce((total, count) => total + (((count - expected) ** 2) / expected), 0);
	return (chiSquared - (counts.length - 1)) / Math.sqrt(2 * (counts.length - 1));
}
