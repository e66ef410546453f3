import test from 'ava';
import {isItem} from '../../source/engine/card.js';
import {startRound} from '../../source/engine/round.js';
import {maxSeats} from '../../source/engine/rules/guests.js';
import {step} from '../../source/engine/step.js';
import {viewFor} from '../../source/engine/view.js';
import {numbered} from '../helpers/program.js';
import {
	call, cardOf, claim, playAll, playOut, roundOf,
} from '../helpers/rounds.js';

const hosted = (game, more) => roundOf(game, {mode: {kind: 'host'}, marking: 'auto', ...more});
const join = name => ({type: 'join', name, key: name});

test('a latecomer gets the card of their seat, with the calls so far marked', t => {
	const round = playAll(hosted('75', {goal: 'full'}), [join('Ann'), ...numbered(20).fill(call), join('Bo')]);
	const {card, marked} = round.seats.get(1);
	t.deepEqual(card, cardOf(roundOf('75', {players: ['Ann', 'Bo']}), 1));
	t.deepEqual([...marked], card.filter(cell => isItem(cell) && round.called.has(cell)));
	t.true(marked.size > 0);
});

test('a full room plays to a win, and the next seat is refused', t => {
	const full = playAll(hosted('75'), numbered(maxSeats).map(name => join(name)));
	t.is(step(full, join('Late')), 'roomFull');
	t.true(playOut(full).wins.length > 0);
});

test('seats answer in any order, and once', t => {
	const round = playAll(roundOf('75', {players: ['Ann', 'Bo', 'Cy']}), [call, claim(2)]);
	t.deepEqual(round.phase.waiting, [0, 1]);
	t.deepEqual([step(round, claim(2)), step(round, claim(3))], ['notAsked', 'notAsked']);
});

test('only a host changes the goal or seats a newcomer', t => {
	const round = roundOf('75');
	t.deepEqual([step(round, join('Bo')), step(round, {type: 'goal', goal: round.goal})], ['notHosting', 'notHosting']);
});

test('a seat sees its card and the calls as they were said, and nothing that chance has yet to show', t => {
	const {setup} = roundOf('words', {players: ['Ann', 'Bo'], seed: 'secret'});
	const round = playAll(startRound({...setup, deck: {...setup.deck, clues: numbered(75, 'clue')}}), [call, call]);
	const view = JSON.stringify(viewFor(round, 1));
	const cells = cardOf(round, 1).map(item => ({item, face: `thing ${item + 1}`, isMarked: round.called.has(item)}));
	t.like(JSON.parse(view), {name: 'Bo', cells, calls: round.order.slice(0, 2).map(item => `clue ${item + 1}`)});
	t.notRegex(view, /secret|Ann/);
	t.is(view.match(/thing/g).length, 25);
	t.is(JSON.stringify(viewFor({...round, order: round.order.toReversed()}, 1)), view);
});
