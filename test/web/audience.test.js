import test from 'ava';
import {range} from '../../source/engine/arrays.js';
import {createAudience} from '../../source/web/audience.js';
import {limits} from '../../source/web/limits.js';
import {roundOf} from '../helpers/rounds.js';

/** Admits browsers with no seat, in order, and returns the places of those that had to make way. */
function evicted(areScreens) {
	const game = {match: {round: roundOf('75', {mode: {kind: 'host', guests: []}}), earlier: []}};
	const audience = createAudience(undefined, {url: '', qr: []}, () => undefined);
	const gone = [];
	for (const [index, isScreen] of areScreens.entries()) {
		const browser = {isScreen, token: String(index), key: String(index)};
		browser.socket = {
			emit() {},
			join() {},
			leave() {},
			disconnect() {
				gone.push(index);
				audience.dismiss(browser);
			},
		};
		audience.admit(browser, game);
	}

	return gone;
}

test('a crowd at the door does not put the projector out, nor a crowd of projectors someone at the door', t => {
	for (const isScreen of [true, false]) {
		t.deepEqual(evicted([isScreen, ...range(limits.onlookers + 1).map(() => !isScreen)]), [1, 2]);
	}
});
