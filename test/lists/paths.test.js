import {homedir} from 'node:os';
import test from 'ava';
import {resolvePath} from '../../source/lists/paths.js';

test('a dragged path is unquoted', t => {
	for (const typed of ['\'/my lists/a.txt\' ', '"/my lists/a.txt"', String.raw`/my\ lists/a.txt`, 'file:///my%20lists/a.txt']) {
		t.is(resolvePath(typed), '/my lists/a.txt');
	}

	t.is(resolvePath('~/a.txt'), `${homedir()}/a.txt`);
});
