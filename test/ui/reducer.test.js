import test from 'ava';
import {square} from '../../source/engine/card.js';
import {openWizard, questionOf} from '../../source/wizard/wizard.js';
import {actionFor} from '../../source/ui/keys/bindings.js';
import {keymap} from '../../source/ui/keys/keymap.js';
import {initialState, reduce} from '../../source/ui/reducer.js';
import {createStore} from '../../source/ui/store.js';
import {playOut, roundOf} from '../helpers/rounds.js';

const options = {seed: 'test', shape: square(5, false)};
const atTable = (round, more) => initialState({options: {...options, ...more}, opening: {match: {round, earlier: []}}});

function after(start, ...steps) {
	let state = start;
	for (const step of steps) {
		const action = typeof step === 'string' ? actionFor(state, step, 80) : step;
		state = action ? reduce(state, action) : state;
	}

	return state;
}

const answers = (...texts) => texts.map(text => ({type: 'answer', text}));

test('no key means two things at once', t => {
	const uses = keymap.flatMap(({keys, modes}) => keys.flatMap(key => modes.map(mode => `${key} in ${mode}`)));
	t.deepEqual(uses, [...new Set(uses)]);
});

test('a move is saved before anyone hears of it', t => {
	const events = [];
	const store = createStore(atTable(roundOf('words')), ({round}) => {
		events.push(`saved ${round.calls.length}`);
	});
	store.subscribe(() => events.push('drawn'));
	store.dispatch({type: 'move', move: 'call'});
	store.dispatch({type: 'open', panel: 'help'});
	t.deepEqual(events, ['saved 0', 'saved 1', 'drawn', 'drawn']);
});

test('keys that may be held down do nothing on the win screen', t => {
	const won = atTable(playOut(roundOf('words')));
	t.is(after(won, 'space', 'y', 'n'), won);
	t.is(after(won, ...'/bridge').table.match, won.table.match);
});

test('names take a default, and bad ones are refused in place', t => {
	const asked = after(initialState({options, opening: openWizard(options)}), ...answers('75', '2', 'Player 2'));
	t.regex(after(asked, ...answers('player 2')).wizard.error, /already taken/);
	t.regex(after(asked, ...answers('x'.repeat(25))).wizard.error, /too long/);
	t.deepEqual(after(asked, ...answers('', 'line')).table.match.round.setup.players, ['Player 2', 'Player 3']);
	t.is(questionOf(after(asked, 'esc').wizard).id, 'name0');
});

test('playing again offers the last answers, and Esc goes back to the win', t => {
	const won = atTable(playOut(roundOf('words', {players: ['Ann', 'Bo'], goal: 'corners'})));
	t.like(after(won, 'enter', ...answers('', '', '', '')).table.match.round, {goal: {name: 'corners'}, setup: {players: ['Ann', 'Bo'], number: 2}});
	t.like(after(won, 'enter', 'esc'), {wizard: undefined, table: won.table});
});

test('an undo stops the timer', t => {
	const timed = after(atTable(roundOf('words'), {auto: 5}), 'space', '+');
	t.like(timed.table, {isTimed: true, match: {pace: 4}});
	t.false(after(timed, 'u').table.isTimed);
});
