import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import test from 'ava';
import {ballDeck, drawPool} from '../../source/engine/deck.js';
import {dressed} from '../../source/lists/dress.js';
import {
	packFile, packPictures, packs, picturePacks,
} from '../../source/lists/packs.js';
import {picturesOf} from '../../source/lists/pictures.js';
import {graphemes} from '../../source/text/width.js';
import {isSteady} from '../../source/ui/layout/pictures.js';
import {run} from '../helpers/program.js';
import {deckFor} from '../helpers/rounds.js';

const itemsOf = name => readFileSync(packFile(name), 'utf8').trim().split('\n');
const packDeck = name => ({...deckFor('words', {items: itemsOf(name)}), title: packs.get(name)});

for (const name of packs.keys()) {
	test(`each picture of ${name} is one emoji, for one of its items`, t => {
		const pictures = packPictures(name);
		t.deepEqual([...pictures].filter(([item, picture]) => !itemsOf(name).includes(item) || graphemes(picture).length !== 1 || !/^\p{Emoji}/u.test(picture)), []);
		t.is(new Set(pictures.values()).size, itemsOf(`${name}.pictures`).length);
	});
}

test('every item of a picture pack has a picture for the terminal', t => {
	t.deepEqual([...picturePacks].map(name => picturesOf(packDeck(name)).filter(picture => isSteady(picture)).length), [60, 66]);
	t.deepEqual([...picturePacks].map(name => itemsOf(name).length), [60, 66]);
});

test('the picture packs are as they were released', t => {
	t.deepEqual([...picturePacks].map(name => createHash('sha256').update(readFileSync(packFile(name))).digest('hex').slice(0, 16)), ['a0778e63381d1794', '7e7cb9f48d01165b']);
});

test('a pack keeps its pictures in a pool, sorted, and with a word mended', t => {
	const deck = packDeck('animals');
	const known = packPictures('animals');
	for (const part of [drawPool(deck, 30, 'seed'), {...deck, items: deck.items.toSorted()}]) {
		t.deepEqual(picturesOf(part), part.items.map(item => known.get(item)));
	}

	t.is(picturesOf({...deck, items: deck.items.with(0, 'puppy'), dealtFrom: deck.items})[0], '🐕');
});

test('another list borrows no picture', t => {
	t.deepEqual(picturesOf({items: ['crane', 'cow', 'heron']}), ['', '', '']);
});

test('a leading emoji is the picture, and a leading sign is not', t => {
	t.deepEqual(picturesOf({items: ['🐄 vaca', '🐕perro', '🇪🇸 España', '👩‍🚒 bombera', '❄️']}), ['🐄', '🐕', '🇪🇸', '👩‍🚒', '❄️']);
	t.is(picturesOf({items: ['7 up', '#1', '* star', '© sign', '®', '™️ mark', '1️⃣ one', '★ star', 'cow 🐄']}).join(''), '');
});

test('bundled words are English unless a language is chosen, and a list of your own is left to the locale', t => {
	const own = {...deckFor('words'), title: 'Animals'};
	const cases = [
		[packDeck('animals'), {}],
		[{...own, title: 'Road trip'}, {}],
		[ballDeck('90'), {hasNicknames: true}],
		[packDeck('animals'), {language: 'es'}],
		[{...own, language: 'fr'}, {}],
		[own, {}],
		[ballDeck('90'), {}],
		[ballDeck('75'), {hasNicknames: true}],
	];
	t.deepEqual(cases.map(([deck, dress]) => dressed(deck, dress).language), ['en', 'en', 'en', 'es', 'fr', undefined, undefined, undefined]);
});

test('the built program has the picture packs', async t => {
	const {stdout} = await run('items animals --offline');
	t.is(stdout, `${itemsOf('animals').join('\n')}\n`);
});
