import {chunk} from '../../engine/arrays.js';
import type {Size} from '../../terminal/use-window-size.js';
import type {Style, Theme} from '../theme.js';
import {paint} from './paint.js';

/** A scanner needs black on white, whatever the theme. In some fonts ▀ leaves a hairline, so each cell is a ▄ in two colours. */
function halves(top: string | undefined, bottom: string | undefined, {page}: Theme): Style {
	const [black, white] = page ? ['ansi256(16)', 'ansi256(231)'] : ['black', 'whiteBright'];
	return {backgroundColor: top === '1' ? black : white, color: bottom === '1' ? black : white};
}

/** As large as fits. Undefined if it does not fit at all. Without half blocks, a module takes two cells. */
export function drawQr(modules: readonly string[], room: Size, theme: Theme): string[] | undefined {
	const fitting = Math.floor(Math.min(room.width, room.height * 2) / modules.length);
	const scale = Math.min(2, fitting);
	if (scale < (theme.hasBlocks ? 1 : 2)) {
		return undefined;
	}

	const rows = modules.flatMap(row => Array.from({length: scale}, () => row.replaceAll(/./g, digit => digit.repeat(scale))));
	return chunk(rows, 2).map(([top = '', bottom = '']) => [...top].map((digit, x) => paint(halves(digit, bottom[x], theme), digit === (bottom[x] ?? '0') ? ' ' : '▄')).join(''));
}
