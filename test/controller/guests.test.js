import test from 'ava';
import {entryMove, returnMove, tapMoves} from '../../source/controller/guests.js';
import {range} from '../../source/engine/arrays.js';
import {
	cardOf, mark, play, playAll, roundOf, spot,
} from '../helpers/rounds.js';

const joining = name => ({type: 'join', name, key: `key of ${name}`});
const withAnn = (game, more) => play(roundOf(game, {mode: {kind: 'host', guests: []}, marking: 'hand', ...more}), joining('Ann'));
const offered = round => play(round, {type: 'amend', seat: 0, change: {status: 'offered'}});
const enter = (round, name, isLocked = false) => entryMove({round, room: {isLocked}}, name, `key of ${name}`);

test('a newcomer needs a free name and an open door', t => {
	const round = withAnn('75');
	t.deepEqual([enter(round, 'Bo'), enter(round, 'ANN'), enter(round, 'Bo', true)], [joining('Bo'), 'nameTaken', 'locked']);
	t.is(enter(play(round, {type: 'amend', seat: 0, change: {status: 'removed'}}), 'Ann'), 'nameTaken');
});

test('a seat on offer is had by its name, in a room that is locked and full', t => {
	const round = playAll(offered(withAnn('75')), range(999).map(index => joining(`Guest ${index}`)));
	t.is(enter(round, 'Bo'), 'full');
	t.deepEqual(enter(round, 'ann', true), {type: 'amend', seat: 0, change: {key: 'key of ann', status: 'seated'}});
});

test('a guest who comes back ends the offer of their seat', t => {
	const round = offered(withAnn('75'));
	const back = play(round, returnMove(round, 0));
	t.deepEqual([enter(back, 'Ann'), returnMove(back, 0)], ['nameTaken', undefined]);
});

test('a tap marks, and calls first only what is yet to be spotted', t => {
	const [drawn, spotted, automatic] = [{}, {calling: 'spotted'}, {calling: 'spotted', marking: 'auto'}].map(more => withAnn('words', {...more, free: true}));
	const [item] = cardOf(drawn);
	const sighting = {...spot(item), by: 0};
	t.deepEqual(tapMoves(drawn, 0, 0, true), [mark(0, item)]);
	t.deepEqual(tapMoves(drawn, 0, 12, true), [], 'the free cell');
	t.deepEqual(tapMoves(spotted, 0, 0, true), [sighting, mark(0, item)]);
	t.deepEqual(tapMoves(spotted, 0, 0, false), [mark(0, item, false)]);
	t.deepEqual(tapMoves(play(spotted, sighting), 0, 0, true), [mark(0, item)]);
	t.deepEqual(tapMoves(automatic, 0, 0, true), [sighting]);
});
