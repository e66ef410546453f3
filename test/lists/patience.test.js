import {Buffer} from 'node:buffer';
import {EventEmitter, once} from 'node:events';
import test from 'ava';
import {download} from '../../source/lists/download.js';
import {createLibrary} from '../../source/lists/library.js';
import {patiently} from '../../source/lists/web.js';
import {numbered} from '../helpers/program.js';
import {serve} from '../helpers/server.js';

/** Time that passes only when told to. It emits "refresh" when a timer is started afresh. */
function stopClock(t) {
	const real = globalThis.setTimeout;
	const timers = [];
	const clock = new EventEmitter(); // eslint-disable-line unicorn/prefer-event-target -- for `once`
	globalThis.setTimeout = (fire, length) => {
		const timer = {
			fire,
			left: length,
			refresh() {
				timer.left = length;
				clock.emit('refresh');
			},
		};
		timers.push(timer);
		return timer;
	};

	clock.pass = seconds => {
		for (const timer of timers) {
			timer.left -= seconds * 1000;
			if (timer.left <= 0) {
				timer.fire();
			}
		}
	};

	t.teardown(() => {
		globalThis.setTimeout = real;
	});
	return clock;
}

async function begin(t) {
	const site = await serve(t);
	const asked = new Promise(resolve => {
		site.respond = resolve;
	});
	const clock = stopClock(t);
	const result = download(site.url, patiently);
	const response = await asked;
	async function drip(times, seconds) {
		for (let sent = 0; sent < times; sent++) {
			response.write('owl\n');
			await once(clock, 'refresh');
			// The head of the answer and its first line may come together.
			await new Promise(setImmediate);
			clock.pass(seconds);
		}
	}

	return {
		clock, result, response, drip,
	};
}

test.serial('a list that is still coming is waited for', async t => {
	const {result, response, drip} = await begin(t);
	await drip(10, 10);
	response.end();
	t.like(await result, {bytes: Buffer.from('owl\n'.repeat(10))});
});

test.serial('but not for ever', async t => {
	const {result, drip} = await begin(t);
	await Promise.all([t.throwsAsync(result, {message: 'did not finish within 120 s.'}), drip(12, 10)]);
});

test.serial('a server that falls silent is given up', async t => {
	const {result, drip} = await begin(t);
	await Promise.all([t.throwsAsync(result, {message: 'stopped sending for 15 s.'}), drip(1, 15)]);
});

test.serial('so is one that never answers', async t => {
	const {result, clock} = await begin(t);
	clock.pass(15);
	await t.throwsAsync(result, {message: 'did not answer within 15 s.'});
});

test.serial('only the default list is held to 4 s', async t => {
	const url = 'http://127.0.0.1:1/list.txt';
	const limits = [];
	const library = createLibrary({
		url,
		isOffline: false,
		cache: {keep() {}},
		async download(_, {overall}) {
			limits.push(overall);
			return {bytes: Buffer.from(numbered(25).join('\n'))};
		},
	});
	await library({needed: 25});
	await library({source: `${url}?own`, needed: 25});
	t.deepEqual(limits, [4, 120]);
});
