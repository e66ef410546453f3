import {once} from 'node:events';
import {createRequire} from 'node:module';
import process from 'node:process';
import {Worker} from 'node:worker_threads';
import test from 'ava';
import {createOddsThread} from '../../source/commands/odds-thread.js';
import {chancesOf} from '../../source/engine/odds/chances.js';
import {gameLength} from '../../source/engine/odds/length.js';
import {cli} from '../helpers/program.js';

const needs = [[[1, 2]], [[3]]];
const contest = {
	game: 'words', shape: {rows: 3, columns: 3, free: false}, items: 12, goal: {forms: [{name: 'top row', cells: [0, 1, 2]}]}, cards: 2, isDealtApart: true,
};
const expected = [chancesOf(needs), gameLength(contest).mean];
const askBoth = async odds => Promise.all([odds.chances(needs), odds.meanCalls(contest)]);
const running = code => () => new Worker(code, {eval: true});

test.serial('the unbundled thread starts, and answers in turn', async t => {
	const answers = [];
	process.once('worker', worker => worker.on('message', answer => answers.push(answer)));
	t.deepEqual(await askBoth(createOddsThread()), expected);
	t.is(answers.length, 2);
});

// The main thread would cover for it, so no game shows this.
test('the bundle finds its own thread', async t => {
	const worker = new Worker(createRequire(cli).resolve('#odds-worker'), {execArgv: []});
	t.teardown(() => worker.terminate());
	worker.postMessage({needs});
	t.deepEqual(await once(worker, 'message'), [chancesOf(needs)]);
});

const failures = {
	'cannot be started'() {
		throw new Error('No threads');
	},
	'has no file': () => new Worker(new URL('missing.js', import.meta.url)),
	throws: running('require("node:worker_threads").parentPort.on("message", () => { throw new Error("Broken"); })'),
	'ends without a word': running(''),
};

for (const [name, start] of Object.entries(failures)) {
	test(`odds still come when the thread ${name}`, async t => {
		const odds = createOddsThread(start);
		t.deepEqual(await askBoth(odds), expected);
		t.deepEqual(await askBoth(odds), expected);
	});
}
