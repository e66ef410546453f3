import test from 'ava';
import {
	numbered, run, scratch, scratchFile,
} from '../helpers/program.js';
import {lines, serve} from '../helpers/server.js';
import {open, openShell} from '../helpers/terminal.js';

const down = '\u001B[B';
const escape = '\u001B';
const words = '--items road-trip --players Ann,Bo,Cy --goal line --seed 1';
const balls = '--game 75 --players Ann,Bo --goal line --seed 1';

test.serial('word bingo from the wizard to a third round, on a list fetched once', async t => {
	const held = [];
	const site = await serve(t, response => held.push(response));
	const game = await open(t, '--seed 1', {env: {BINGO_ITEMS_URL: site.url}, columns: 130, rows: 35});
	await game.press(`\r\r${down}\rAnn\rann\r`, 'already taken');
	await game.press('\u0015Quincy\r', 'Which goal');
	site.respond = lines(numbered(40, 'web'));
	for (const response of held) {
		site.respond(response);
	}

	await game.until(/Single Line +about \d+ calls/);
	await game.press('\r', 'Call 0 of 40');
	t.regex(await game.press(' '.repeat(60), /(Ann|Quincy) wins!/), /★FOUND★[^]*Wins: Ann \d, Quincy \d/);
	await game.press('r', 'Round 2');
	await game.press(' '.repeat(60), 'wins!');
	t.regex(await game.press('\r\r\r\r\r', 'Round 3'), /Ann.*Quincy/);
	t.is(await game.exit('q'), 0);
	t.false(game.isAlternate);
	t.regex(game.text, /Wins: Ann \d, Quincy \d/);
	t.is(site.requests, 1);
});

test.serial('75-ball with claims, to a win and back by undo', async t => {
	const game = await open(t, balls);
	await game.press(' ', /Ann, do you have [BINGO]-\d+\? \(Y\/N\)/);
	await game.press('Y', /»X«[^]*Ann marks[^]*Bo, do you have/);
	await game.press(' ', /Call 2 of 75[^]*Bo let O-74 pass/);
	await game.press('yy y', 'No cheating, Ann!');
	await game.press('y', 'space call');
	const end = await game.press(' yy'.repeat(72), 'wins!');
	t.regex(end, /completed (row|column|the diagonal)[^]*Ann missed: none. False claims: [^]*Bo missed/);
	await game.press('u', 'Bo, do you have');
	await game.press('y', 'wins!');
	t.is(await game.exit('q'), 0);
	t.regex(game.text, /wins!/);
});

test.serial('spotting, the log of calls, tab, a whole card, help and odds', async t => {
	const game = await open(t, words);
	await game.press('/FIRE', /❯ +fire truck/);
	await game.press('\r', /Call 1 of 75[^]*fire truck/);
	await game.press('/fire truck\r', 'called already');
	await game.press(escape, 'space call');
	await game.press(' c', /1\. fire truck[^]*2\. /);
	await game.press('c\t', '❯ Bo');
	await game.press('v', 'Bo\'s card, by row');
	await game.press('v?', 'undo the last move');
	t.regex(await game.press('?o', /(\d+% to win.*){3}/), /Call 2 of 75/);
});

test.serial('the timer calls, and waits for help and for a claim', async t => {
	const game = await open(t, `${balls} --auto 0.05`);
	await game.until(/Call 1 of[^]*Ann, do you have.*timer paused/);
	await game.press('nn', /Call 2 of[^]*Ann, do you have/);
	// With help open before the timer restarts, any number of keys pass with no call.
	await game.press('ann?', 'make the next call');
	await game.press('?a?', /make the next call[^]*timer paused/);
	const call = /Call \d+ of/.exec(game.text)[0];
	await game.press(`${down.repeat(90)}?a-`, 'timer paused, 1 s');
	t.true(game.text.includes(call));
	await game.press('-a', /next in [12] s/);
});

test.serial('the wizard reads a file, and lets a mistake be mended', async t => {
	const file = scratchFile('my words.csv', numbered(30).map(item => `${item},cosa ${item}`).join('\n'));
	const game = await open(t, '--game words --offline');
	await game.press(`\u001B[A\r'${file}x'\r`, /not\s+found|found\./);
	await game.press('\u007F\u007F\'\r', 'Which column');
	await game.press(`${down}\r`, 'How many players');
	t.regex(await game.press('\r\r\r', 'Call 0 of 30'), /cosa/);
});

test.serial('a list on standard input leaves the keys to the terminal', async t => {
	const shell = await openShell(t);
	await shell.press('seq 100 140 | bingo --items - --players Ann --goal line\r', 'Call 0 of 41');
	t.regex(await shell.press(' c', 'Calls so far'), /1\. 1[0-4]\d/);
});

test.serial('a killed game comes back the same, with the timer paused', async t => {
	const home = scratch();
	const first = await open(t, `${balls} --auto 60`, {home});
	const cards = text => text.slice(text.indexOf('╭'), text.lastIndexOf('╯'));
	const before = await first.press(' yy yy y', /Call 3 of[^]*Bo, do you have/);
	first.close();
	await first.exit();

	const second = await open(t, '--offline', {home});
	await second.until(/Continue +Ann and Bo/);
	t.is(cards(await second.press('\u001B[A\r', /Call 3 of[^]*Bo, do you have/)), cards(before));
	await second.press('n', /space call/);
	t.regex(second.text, /timer paused, 60 s/);
});

test.serial('a game that another copy took over and finished can still be resumed as promised', async t => {
	const home = scratch();
	const first = await open(t, words, {home});
	await first.press(' ', 'Call 1 of');
	await run('resume', {home, input: 'x\n'.repeat(75)});
	await first.exit('q');
	t.regex(first.text, /bingo resume/);
	const {stdout} = await run('resume', {home});
	t.regex(stdout, /^Call 1: /m);
});

test.serial('a game that cannot be saved goes on, and says so', async t => {
	const game = await open(t, words, {home: scratchFile('not-a-folder', '')});
	t.regex(await game.press(' ', 'Call 1 of'), /not being saved/);
});

test.serial('a host calls, checks a card, plays on and starts again', async t => {
	const home = scratch();
	const printed = await run('print --game 90 --json', {home});
	const {set, cards} = JSON.parse(printed.stdout);
	const row = cards[16].rows[1].filter(Boolean);
	const host = await open(t, 'host', {home});
	await host.until(set);
	await host.press('\r', 'Call 0 of 90');
	t.notRegex(await host.press(row.slice(0, 4).map(ball => `/${ball}\r`).join(''), 'Call 4 of'), /One away/);
	await host.press('w', /One away: .*17/);
	await host.press('17\r', `Card 17 has not won Single Line. It lacks ${row[4]}.`);
	await host.press(`\r/${row[4]}\r17\r`, /Card 17 wins on call 5[^]*★/);
	await host.press(`g${down}\r`, /Two Lines +Call 5 of/);
	await host.press('n', 'Start a new round');
	await host.press('y', /Round 2.*Call 0 of/);
});
