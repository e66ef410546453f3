import test from 'ava';
import {numbered, scratchFile} from '../helpers/program.js';
import {open} from '../helpers/terminal.js';

const sizes = [[60, 20], [79, 23], [80, 24], [100, 30], [120, 24], [61, 60], [170, 40], [300, 20], [300, 80]];
const long = `${numbered(29, 'word').join(' ')} and the very end of it all`.padEnd(260, '!');
const awkward = scratchFile('awkward.json', JSON.stringify([long, '消防車とパトカーと救急車', '🚒 fire 🚒', 'cafe\u0301 cre\u0300me', '<b>', ...numbered(20)]));

/** How many frames are on the screen. Throws if one of them has a side or a corner out of line. */
function framesOn(terminal) {
	const grid = terminal.cells.map(row => row.map(cell => cell.getChars()));
	const corners = grid.flatMap((row, top) => row.flatMap((character, left) => character === '╭' ? [[top, left, row.indexOf('╮', left)]] : []));
	for (const [top, left, right] of corners) {
		const sides = grid.slice(top + 1).map(row => `${row[left]}${row[right]}`).join(' ');
		if (!/^(?:││ )+╰╯/.test(sides)) {
			throw new Error(`The frame at ${top}, ${left} is broken:\n${terminal.text}`);
		}
	}

	return corners.length;
}

async function resize(terminal, columns, rows) {
	const from = terminal.raw.length;
	terminal.resize(columns, rows);
	// The footer is centred, so it shows when the layout has caught up.
	await terminal.until(({raw, lines}) => raw.length > from && /\S/.test(lines.at(-1))
		&& Math.abs(lines.at(-1).search(/\S/) - (columns - lines.at(-1).trimEnd().length)) <= 1);
}

const names = ['--players', 'Zoe\u0308 🚒,山田さん,Wolfeschlegelsteinhausen'];
for (const [name, commandLine, keys, shown, frames] of [
	['word cards', ['--items', awkward, ...names, '--goal', 'full'], '/消\r/fire\r/cafe\r', 'Call 3 of', 3],
	['a long call', ['--items', awkward, ...names, '--goal', 'full'], '/word\r', 'all!!', 3],
	['small cards', ['--items', 'meeting', '--size', '3', '--free', ...names, '--goal', 'full'], '   ', 'Call 3 of', 3],
	['a claim', ['--game', '75', ...names, '--goal', 'x', '--auto', '60'], ' yy', '(Y/N)', 3],
	['the end of 75-ball', ['--game', '75', ...names, '--goal', 'line'], ' yny'.repeat(75), 'wins!', 3],
	['tickets', ['--game', '90', ...names, '--goal', 'full', '--marking', 'claim'], '  ', '(Y/N)', 3],
	['the help', ['--game', '75', ...names, '--goal', 'line'], '?', 'make the next call', 1],
	['a host of 90-ball', ['host', '--game', '90'], '   ', 'Call 3 of', 1],
	['a host of words', ['host', '--items', awkward], `/word\r${' '.repeat(24)}`, 'Call 25 of', 1],
	['the wizard', ['--game', '75', ...names], '', 'Four Corners', 1],
]) {
	test.serial(`${name}: whole and aligned at every size`, async t => {
		const terminal = await open(t, [...commandLine, '--seed', '1'], {columns: 90, rows: 26});
		await terminal.press(keys, shown);
		for (const [columns, rows] of sizes) {
			await resize(terminal, columns, rows);
			t.true(framesOn(terminal) >= frames && terminal.text.includes(shown), `${columns}x${rows}\n${terminal.text}`);
		}
	});
}

test.serial('a window that is too small says what is needed, and keeps the game', async t => {
	const game = await open(t, '--items meeting --players Ann --goal line');
	const before = await game.press('  ', 'Call 2 of');
	game.resize(2, 1);
	game.resize(59, 24);
	await game.until('needs 60x20');
	game.resize(80, 24);
	t.is(await game.until('Call 2 of'), before);
});

test.serial('found cells are coloured, and without colour each look still differs', async t => {
	const play = async env => {
		const game = await open(t, '--items meeting --players Ann,Bo --goal line --seed 1', {env, columns: 120, rows: 40});
		await game.press(' '.repeat(75), 'wins!');
		const row = game.lines.findIndex(line => line.includes(' FOUND '));
		return {game, found: game.cells[row][game.lines[row].indexOf(' FOUND ') + 1]};
	};

	const coloured = await play();
	t.true(coloured.found.isBgPalette());

	const {game, found} = await play({NO_COLOR: '1'});
	t.truthy(found.isInverse());
	t.true(game.cells.flat().every(cell => cell.isFgDefault() && cell.isBgDefault()));
	t.regex(game.text, /★FOUND★/);
	t.regex(await game.press('u'.repeat(2), '»FOUND«'), / FOUND /);
});

test.serial('without a UTF-8 locale, all is ASCII', async t => {
	const game = await open(t, '--game 75', {env: {LANG: 'C'}});
	await game.press('\rZoë\r\r', 'Call 0 of');
	await game.press(' y'.repeat(75), 'wins!');
	t.regex(game.raw, /^\p{ASCII}+$/u);
});
