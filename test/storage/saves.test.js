import {
	readdirSync, readFileSync, statSync, utimesSync, writeFileSync,
} from 'node:fs';
import path from 'node:path';
import test from 'ava';
import {play} from '../../source/engine/round.js';
import {deckFile, findSavedGames, matchFile} from '../../source/storage/saved-games.js';
import {createSaver} from '../../source/storage/saver.js';
import {numbered, scratch, scratchFile} from '../helpers/program.js';
import {playAll, roundOf} from '../helpers/rounds.js';

const matchOf = (round = playAll(roundOf('75', {players: ['Ann', 'Bo']}), ['call', 'yes'])) => ({round, earlier: [{name: 'Bo', wins: 2}], pace: 5});
const called = match => ({...match, round: play(match.round, 'call')});
const callCounts = home => findSavedGames(home, 9).games.map(({match}) => match.round.calls.length).sort();

function saved(match = matchOf()) {
	const home = scratch();
	const saver = createSaver(home);
	saver.save(match);
	return {home, saver, game: findSavedGames(home, 1).games[0]};
}

test('a match comes back whole, with its open question', t => {
	t.deepEqual(saved().game.match, {...matchOf(), set: undefined});
});

test('two copies that resume one game both keep their moves', t => {
	const {home, game} = saved();
	createSaver(home).save(called(game.match), game);
	t.deepEqual(callCounts(home), [2]);
	createSaver(home).save(called(called(game.match)), game);
	t.deepEqual(callCounts(home), [2, 3]);
});

test('a copy whose game was resumed elsewhere goes on saving', t => {
	const {home, saver, game} = saved();
	createSaver(home).save(game.match, game);
	t.is(saver.save(called(game.match)), undefined);
	t.deepEqual(callCounts(home), [1, 2]);
});

test('games that were never played do not bury a real one', t => {
	const {home, game} = saved();
	utimesSync(matchFile(game.folder), 1, 1);
	for (const seed of numbered(9)) {
		createSaver(home).save({round: roundOf('75', {seed}), earlier: []});
	}

	t.deepEqual(callCounts(home), [0, 1]);
});

test('a move does not write the list again', t => {
	const match = matchOf(roundOf('words', {items: numbered(50_000)}));
	const {saver, game} = saved(match);
	utimesSync(deckFile(game.folder), 0, 0);
	saver.save(called(match));
	t.is(statSync(deckFile(game.folder)).mtimeMs, 0);
	t.true(statSync(matchFile(game.folder)).size < 1000);
});

for (const [name, damage] of Object.entries({
	'cut short': json => json.slice(0, 40),
	empty: () => '',
	'given an impossible move': json => json.replace('"yes"', '"yes","yes","yes"'),
	'given a goal off the card': json => json.replace('[0,1,2,3,4]', '[30,31]'),
	'given an escape code': json => json.replace('Ann', String.raw`\u001b[2J`),
})) {
	test(`a save that is ${name} is set aside, not deleted`, t => {
		const {home, game} = saved();
		writeFileSync(matchFile(game.folder), damage(game.json));
		const {games, problems} = findSavedGames(home, 1);
		t.deepEqual(games, []);
		t.regex(problems[0], /damaged/);
		t.is(readFileSync(matchFile(path.join(home, 'damaged', readdirSync(path.join(home, 'damaged'))[0])), 'utf8'), damage(game.json));
	});
}

test('a save from a newer version is left alone', t => {
	const {home, game} = saved();
	writeFileSync(matchFile(game.folder), '{"version":2}');
	t.regex(findSavedGames(home, 1).problems[0], /newer version/);
	t.is(readFileSync(matchFile(game.folder), 'utf8'), '{"version":2}');
});

test('a disk that cannot be written gives a warning', t => {
	t.regex(createSaver(scratchFile('not-a-folder', '')).save(matchOf()), /not being saved: not a directory/);
});
