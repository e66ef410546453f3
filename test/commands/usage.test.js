import {once} from 'node:events';
import {Readable} from 'node:stream';
import {text} from 'node:stream/consumers';
import test from 'ava';
import {
	numbered, run, scratchFile, start,
} from '../helpers/program.js';

const short = scratchFile('short.txt', numbered(24).join('\n'));

for (const [commandLine, code, message] of [
	['--game 80', 2, /words, 75 or 90/],
	['--players A,B,C,D', 2, /1 to 3 names/],
	['--players Ann,ann', 2, /already taken/],
	['--game 90 --goal corners', 2, /Choose from: line, two-lines, full/],
	['--size 4 --free', 2, /centre/],
	['--game 75 --items meeting', 2, /word games/],
	['--auto 0', 2, /seconds/],
	['--players Ann,Bo --computers 2', 2, /3 seats/],
	['--calls none --marking auto', 2, /mark by hand/],
	['--calls none --computers 1', 2, /nothing to hear/],
	['--calls spotted --auto 5', 2, /nothing is drawn/],
	['--goal line,line', 2, /twice/],
	['--game 90 --goal line,x', 2, /No goal called "x"/],
	['print --goal line,full', 2, /one --goal/],
	['odds --no-mouse', 2, /does not take --no-mouse/],
	['--theme blue', 2, /dark, light or terminal/],
	['--bogus', 2, /unknown option/],
	['prnit', 2, /not a command/],
	['odds --players Ann', 2, /does not take --players/],
	['print --cards 10001', 2, /1 to 10{4}/],
	['print --out cards.docx', 2, /\.pdf, \.html or \.json/],
	['host 12345-12345', 2, /typo/],
	['resume', 1, /no unfinished game/],
	['--items missing.txt', 1, /missing.txt was not found/],
]) {
	test(`bingo ${commandLine} fails in one line`, async t => {
		const result = await run(commandLine);
		t.like(result, {code, stdout: ''});
		t.regex(result.stderr, /^bingo: .*\n$/);
		t.regex(result.stderr, message);
	});
}

test('a list of 24 is shown, but not played without --free', async t => {
	const [shown, refused, played] = await Promise.all([`items ${short} --json`, `--items ${short}`, `--items ${short} --free`].map(async line => run(line)));
	t.deepEqual([shown.code, refused.code, played.code], [0, 1, 0]);
	t.deepEqual(JSON.parse(shown.stdout), numbered(24));
	t.regex(shown.stderr, /too few/);
	t.regex(refused.stderr, /24 items, and a card needs 25.*--free or --size 4/);
});

test('bingo items lists the packs, and reads standard input', async t => {
	t.like(await run('items'), {stdout: 'road-trip\nmeeting\nnature-walk\nwinter-holidays\ncar-window\nanimals\n'});
	t.like(await run('items -', {input: 'owl, wren, heron'}), {stdout: 'owl\nwren\nheron\n'});
});

test('an endless stream is refused', async t => {
	const child = start('items -');
	Readable.from((function * () {
		for (;;) {
			yield 'more\n'.repeat(10_000);
		}
	})()).pipe(child.stdin);
	const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
	t.is(code, 1);
	t.regex(stderr, /5 MB/);
});

test('bingo odds gives a summary and a chart, or JSON', async t => {
	const {stdout} = await run('odds --game 75 --cards 100 --auto 30');
	t.regex(stdout, /16\.15 calls[^]*8 minutes at 30 s[^]*exact[^]*█/);
	const json = await run('odds --items meeting --pool 40 --size 3 --json');
	const {exact, within} = JSON.parse(json.stdout);
	t.deepEqual([exact, within.length, within[2], within[40]], [true, 41, 0, 1]);
});
