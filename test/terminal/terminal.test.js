import test from 'ava';
import {toAscii} from '../../source/terminal/ascii.js';
import {createPainter} from '../../source/terminal/painter.js';
import {splitKeys} from '../../source/terminal/split-keys.js';

test('input is split into keys, and what means nothing is dropped', t => {
	t.deepEqual(splitKeys('A🚒\r\n\u001B[B ').keys, ['A', '🚒', '\r', '\u001B[B', ' ']);
	t.deepEqual(splitKeys('\u001B[1;5P\u001BOP\u001B[<0;3;4M\u001B[M q!\u001B[200~a\u001B[201~\u0000').keys, ['a']);
	t.deepEqual(splitKeys('\u001B\u007F').keys, ['\u007F']);
	t.deepEqual(splitKeys('a\u001B['), {keys: ['a'], rest: '\u001B['});
});

test('only the lines that changed are written', t => {
	const written = [];
	const {paint} = createPainter({rows: 2, write: text => written.push(text)});
	paint('same\nold');
	paint('same\nnew');
	paint('same\nnew');
	t.deepEqual(written.map(text => [text.includes('same'), text.includes('new')]), [[true, false], [false, true]]);
});

test('ASCII keeps every column', t => {
	t.is(toAscii('╭─ Zoë 日本 e\u0301 ─╮'), '+- Zoe ???? e -+');
});
