// Plays the built program in a pseudo-terminal, and draws its screen as the README's picture.
import {writeFileSync} from 'node:fs';
import {launch} from '../test/helpers/terminal.js';

const [columns, rows] = [156, 37];
const [width, height, margin] = [8, 17, 14];
const [paper, ink] = ['#1b1d23', '#e3e5ea'];
const palette = {
	0: '#16171b', 1: '#e5484d', 2: '#6fd08c', 3: '#e5c07b', 5: '#d99ae8', 6: '#5cc8db', 11: '#ffe066', 15: '#ffffff',
};

// Fonts leave gaps between these, so they are drawn: blocks as top and height, lines as paths in a cell.
const blocks = {'█': [0, 1], '▀': [0, 0.5], '▄': [0.5, 0.5]};
const strokes = {
	'─': 'm0 8.5h8', '│': 'm4 0v17', '┼': 'm0 8.5h8m-4-8.5v17', '╭': 'm8 8.5q-4 0-4 4v4.5', '╮': 'm0 8.5q4 0 4 4v4.5', '╰': 'm4 0v4.5q0 4 4 4', '╯': 'm4 0v4.5q0 4-4 4',
};

const game = launch('--items road-trip --players Ann,Bo,Cy --goal line --seed 1', {columns, rows});
await game.until('Call 0 of');
await game.press(' '.repeat(14), 'Call 14 of');

const layers = {fill: new Map(), stroke: new Map(), text: new Map()};
const add = (layer, style, piece) => layers[layer].set(style, (layers[layer].get(style) ?? '') + piece);
for (const [row, cells] of game.cells.entries()) {
	for (const [column, cell] of cells.entries()) {
		const [x, y, character] = [column * width, row * height, cell.getChars()];
		const colours = [cell.isFgDefault() ? ink : palette[cell.getFgColor()], cell.isBgDefault() ? paper : palette[cell.getBgColor()]];
		const [front, back] = cell.isInverse() ? colours.reverse() : colours;
		const colour = `"${front}"${cell.isDim() ? ' opacity=".5"' : ''}`;
		const box = (top, share) => `M${x} ${y + (top * height)}h${width}v${share * height}h-${width}z`;
		if (back !== paper) {
			add('fill', `"${back}"`, box(0, 1));
		}

		if (character in blocks) {
			add('fill', colour, box(...blocks[character]));
		} else if (character in strokes) {
			add('stroke', colour, `M${x} ${y}${strokes[character]}`);
		} else if (character.trim() !== '') {
			add('text', colour + (cell.isBold() ? ' font-weight="bold"' : ''), `<text x="${x + (width / 2)}" y="${y + 13}">${character.replace('&', '&amp;')}</text>`);
		}
	}
}

game.close();
const size = `${(columns * width) + (margin * 2)} ${(rows * height) + (margin * 2)}`;
writeFileSync(new URL('../docs/picture.svg', import.meta.url), [
	`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3" text-anchor="middle">`,
	`<rect width="100%" height="100%" rx="10" fill="${paper}"/><g transform="translate(${margin} ${margin})">`,
	...[...layers.fill].map(([style, path]) => `<path fill=${style} d="${path}"/>`),
	...[...layers.stroke].map(([style, path]) => `<path fill="none" stroke=${style} d="${path}"/>`),
	...[...layers.text].map(([style, texts]) => `<g fill=${style}>${texts}</g>`),
	'</g></svg>\n',
].join('\n'));
