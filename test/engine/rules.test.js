import test from 'ava';
import {nextRound, tally} from '../../source/engine/match.js';
import {beforeOpenCall, play, undo} from '../../source/engine/round.js';
import {numbered} from '../helpers/program.js';
import {
	playAll, playOut, roundOf, spotCells,
} from '../helpers/rounds.js';

const winners = round => round.winners.map(({name}) => name);
const diagonal = [0, 6, 12, 18, 24];

test('a word card has 25 different items and no free cell', t => {
	const [card] = roundOf('words').cards;
	t.is(new Set(card.filter(cell => Number.isInteger(cell))).size, 25);
});

test('in the word game a row or a column wins, and a diagonal does not', t => {
	t.deepEqual(winners(spotCells(roundOf('words'), [5, 6, 7, 8, 9])), ['Ann']);
	t.deepEqual(winners(spotCells(roundOf('words'), [2, 7, 12, 17, 22])), ['Ann']);
	t.deepEqual(winners(spotCells(roundOf('words'), diagonal)), []);
	t.deepEqual(winners(spotCells(roundOf('words', {goal: 'any-line'}), diagonal)), ['Ann']);
});

test('only the round\'s own goal is checked', t => {
	t.false(spotCells(roundOf('words', {goal: 'corners'}), [0, 1, 2, 3, 4]).isOver);
	t.false(spotCells(roundOf('words', {goal: 'line'}), [0, 4, 20, 24]).isOver);
	t.true(spotCells(roundOf('words', {goal: 'corners'}), [0, 4, 20, 24]).isOver);
});

test('every winner of the last call is declared, and nothing is called after it', t => {
	const round = playOut(roundOf('words', {goal: 'full', players: ['Ann', 'Bo', 'Cy'], items: numbered(25)}));
	t.deepEqual(winners(round), ['Ann', 'Bo', 'Cy']);
	t.is(play(round, 'call'), round);
});

test('in 75-ball a diagonal wins through the free centre', t => {
	const round = spotCells(roundOf('75', {marking: 'auto'}), [0, 6, 18, 24]);
	t.deepEqual(round.winners[0].completed.map(({name}) => name), ['the diagonal from top left']);
});

test('a true claim marks, a false claim does not, and a passed number is lost', t => {
	const start = roundOf('75');
	const [card] = start.cards;
	const absent = start.order.find(item => !card.includes(item));
	const round = playAll(start, [{spot: card[0]}, 'yes', {spot: absent}, 'yes', {spot: card[1]}, 'no']);
	t.like(round.players[0], {marked: new Set([card[0]]), falseClaims: [absent], missed: [card[1]]});
	t.is(play(round, {spot: card[1]}), round);
});

test('everyone answers before a winner is declared', t => {
	const start = roundOf('75', {players: ['Ann', 'Bo']});
	const moves = start.cards[0].slice(0, 5).flatMap(spot => [{spot}, 'yes', 'no']);
	const open = playAll(start, moves.slice(0, -1));
	t.like(open, {asking: 1, isOver: false});
	t.deepEqual(winners(play(open, 'no')), ['Ann']);

	const passed = play(open, 'call');
	t.deepEqual([winners(passed), passed.calls.length], [['Ann'], 5]);
});

test('75 balls with no claims end with no winner', t => {
	const round = playOut(roundOf('75'));
	t.deepEqual([round.calls.length, winners(round), round.players[0].missed.length], [75, [], 24]);
});

test('an open claim gives nothing away', t => {
	const start = roundOf('75', {players: ['Ann', 'Bo']});
	const asked = play(start, {spot: start.cards[0][0]});
	t.deepEqual(asked.players, start.players);
	t.deepEqual(beforeOpenCall(play(asked, 'yes')).players, start.players);
});

test('after an undo the same call comes again, from a win too', t => {
	const won = playOut(roundOf('words'));
	t.false(undo(won).isOver);
	t.deepEqual(play(undo(won), 'call').calls, won.calls);
});

test('a spotted item is skipped when its random turn comes', t => {
	const start = roundOf('words');
	const [first, second, third] = start.order;
	t.deepEqual(playAll(start, [{spot: second}, 'call', 'call']).calls, [second, first, third]);
});

test('the tally follows players from round to round', t => {
	const first = {round: playOut(roundOf('words')), earlier: []};
	const second = nextRound(first, {players: ['Bo']});
	t.notDeepEqual(second.round.order, first.round.order);
	t.deepEqual(tally({...second, round: playOut(second.round)}), [{name: 'Bo', wins: 1}, {name: 'Ann', wins: 1}]);
});
