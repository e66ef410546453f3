import test from 'ava';
import {square} from '../../source/engine/card.js';
import {intentOf} from '../../source/ui/keys/bindings.js';
import {keymap} from '../../source/ui/keys/keymap.js';
import {reduce} from '../../source/ui/reducer.js';
import {openScene} from '../../source/ui/scene.js';
import {openWizard, questionOf, startOf} from '../../source/wizard/wizard.js';
import {gameOn} from '../helpers/game.js';
import {playOut, roundOf} from '../helpers/rounds.js';

const options = {seed: 'test', shape: square(5, false)};
const blank = {options, field: {id: 0, text: ''}};
const showing = round => ({...blank, scene: openScene(gameOn(round).state)});

function after(start, ...steps) {
	let state = start;
	for (const step of steps) {
		state = reduce(state, typeof step === 'string' ? intentOf(state, step, 80) : step);
	}

	return state;
}

const answers = (...texts) => texts.map(text => ({type: 'answer', text}));

test('no key means two things at once', t => {
	const uses = keymap.flatMap(({keys, modes}) => keys.flatMap(key => modes.map(mode => `${key} in ${mode}`)));
	t.deepEqual(uses, [...new Set(uses)]);
});

test('keys that may be held down, or typed into a search, do nothing on the win screen', t => {
	const won = showing(playOut(roundOf('words')));
	t.deepEqual(['space', 'y', 'n'].flatMap(key => intentOf(won, key, 80) ?? []), []);
	t.is(intentOf(after(won, '/'), 'r', 80), undefined);
});

test('names take a default, and bad ones are refused in place', t => {
	const asked = after({...blank, wizard: openWizard(options)}, ...answers('75', '2', 'Player 2'));
	t.regex(after(asked, ...answers('player 2')).wizard.error, /already taken/);
	t.regex(after(asked, ...answers('x'.repeat(25))).wizard.error, /too long/);
	t.deepEqual(startOf(after(asked, ...answers('', 'line')).wizard).match.round.setup.mode.players, ['Player 2', 'Player 3']);
	t.is(questionOf(after(asked, 'esc').wizard).id, 'name0');
});

test('playing again offers the last answers, and Esc goes back to the win', t => {
	const won = showing(playOut(roundOf('words', {players: ['Ann', 'Bo'], goal: 'corners'})));
	t.like(startOf(after(won, 'enter', ...answers('', '', '', '')).wizard).match.round, {goal: {name: 'corners'}, setup: {mode: {players: ['Ann', 'Bo']}, number: 2}});
	t.is(after(won, 'enter', 'esc').wizard, undefined);
});
