import test from 'ava';
import {toAscii} from '../../source/terminal/ascii.js';
import Canvas from '../../source/terminal/ink-canvas.js';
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

test('the canvas covers and clips as Ink\'s own does', async t => {
	const {default: Output} = await import(new URL('output.js', import.meta.resolve('ink')));
	const [ours, theirs] = [Canvas, Output].map(Kind => {
		const output = new Kind({width: 20, height: 3});
		const plain = {transformers: []};
		output.write(0, 0, 'abcdefghij\n日本語', plain);
		output.write(3, 0, 'xy', {transformers: [text => text.toUpperCase()]});
		output.clip({
			x1: 8, x2: 12, y1: 1, y2: 3,
		});
		output.write(6, 0, 'hidden\n0123456789\n\nhidden', plain);
		output.unclip();
		return output.get();
	});
	t.deepEqual(ours, theirs);
	t.is(ours.output, 'abcXYfghij\n日本語  2345\n');
});
