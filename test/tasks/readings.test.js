import {Buffer} from 'node:buffer';
import test from 'ava';
import {square} from '../../source/engine/card.js';
import {createSet} from '../../source/engine/sets/card-set.js';
import {decode} from '../../source/engine/sets/set-code.js';
import {createLibrary} from '../../source/lists/library.js';
import {listOfSet} from '../../source/tasks/find-set.js';
import {reads} from '../helpers/lists.js';
import {numbered, run, scratchFile} from '../helpers/program.js';
import {deckFor} from '../helpers/rounds.js';
import {serve} from '../helpers/server.js';

const things = numbered(8);

async function listFor(items, name, content, reading) {
	const {code} = createSet(deckFor('words', {items, size: 3}), {count: 5, seed: 'test'});
	const request = {...reading, source: scratchFile(name, content), shape: square(3, false)};
	const {deck} = await listOfSet(createLibrary({isOffline: true}), request, decode(code));
	return deck.items;
}

// What the first release took for the ninth item, and the file that it took it from.
const misread = {
	'a blank': ['\u3164', 'list.txt', ['\u3164', ...things].join('\n')],
	'a null': ['null', 'list.yaml', ['null', ...things].map(item => `- ${item}`).join('\n')],
	'a header': ['Palabra', 'list.csv', ['Palabra', ...things].join('\n')],
	'another code page': ['¯ó³w', 'list.txt', Buffer.from(['¯ó³w', ...things].join('\n'), 'latin1')],
	'a line of Anki\'s': ['#separator:tab', 'list.txt', ['#separator:tab', ...things].join('\n')],
	'a tag in Markdown': ['<b>owl</b>', 'list.md', ['<b>owl</b>', ...things].map(item => `- ${item}`).join('\n')],
};

for (const [name, [item, ...file]] of Object.entries(misread)) {
	test(`a set that was printed with ${name} can still be hosted`, async t => {
		t.deepEqual(await listFor([item, ...things], ...file), [item, ...things]);
	});
}

test('a set that was printed with both a header and another code page can still be hosted', async t => {
	const items = ['Palabra', '¯ó³w', ...things];
	t.deepEqual(await listFor(items, 'list.csv', Buffer.from(items.join('\n'), 'latin1')), items);
});

for (const name of ['list.txt', 'list.csv']) {
	test(`a set that was printed without the "# of cars" of ${name} can still be hosted`, async t => {
		t.deepEqual(await listFor(numbered(9), name, ['# of cars', ...numbered(9)].join('\n')), numbered(9));
	});
}

test('JSON in a .js file is read as it was at first', async t => {
	await reads(t, 'js', JSON.stringify({words: things}), things);
});

test('a set of whole pairs that was printed with --column 1 can still be hosted', async t => {
	const lines = numbered(9).map(item => `${item} - a song`);
	t.deepEqual(await listFor(lines, 'list.csv', lines.join('\n'), {column: '1'}), lines);
});

test('another list is refused', async t => {
	await t.throwsAsync(listFor(numbered(9), 'other.txt', numbered(10).join('\n')), {message: /other.txt is not the list that set/});
});

test('a server that fails is asked once, however many readings there are to try', async t => {
	const site = await serve(t, response => response.writeHead(500).end());
	const {code} = createSet(deckFor('words', {size: 3}), {count: 5, seed: 'test'});
	const {stderr} = await run(`host ${code} --items ${site.url}`);
	t.regex(stderr, /error 500/);
	t.is(site.requests, 1);
});

test('a set is hosted elsewhere with the options that print names', async t => {
	const file = scratchFile('list.txt', Buffer.from(['top@rest', ...numbered(9, 'café').map(item => `${item}@clue to ${item}`)].join('\n'), 'latin1'));
	const printed = await run(`print --items ${file} --size 3 --separator @ --header --encoding MacRoman --clues 2 --json`);
	const {set, cards} = JSON.parse(printed.stdout);
	t.regex(JSON.stringify(cards[0]), /cafÈ 9/);
	const [, options] = /needs the list too:(.*)/.exec(printed.stderr);
	const hosted = await run(`host ${set}${options}`, {input: '\n'});
	t.regex(hosted.stdout, /Call 1: clue to cafÈ \d/);
});

test('a list that is short for its repeats says so, and an idle pool too', async t => {
	const file = scratchFile('list.txt', [...things, ...things].join('\n'));
	const short = await run(`--items ${file} --size 3`);
	t.regex(short.stderr, /8 different items and 8 repeats, and a card needs 9/);
	const {stderr} = await run('odds --items meeting --pool 80');
	t.regex(stderr, /--pool 80 has no effect/);
});
