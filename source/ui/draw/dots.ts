import {at, range} from '../../engine/arrays.js';

/** Rows of X and dots. Two rows of them make a row of text, so a dot is about square. */
export type Dots = readonly string[];

const smallDigits: Record<string, string> = {
	0: 'XXX X.X X.X X.X XXX',
	1: '.X. XX. .X. .X. XXX',
	2: 'XXX ..X XXX X.. XXX',
	3: 'XXX ..X .XX ..X XXX',
	4: 'X.X X.X XXX ..X ..X',
	5: 'XXX X.. XXX ..X XXX',
	6: 'XXX X.. XXX X.X XXX',
	7: 'XXX ..X ..X ..X ..X',
	8: 'XXX X.X XXX X.X XXX',
	9: 'XXX X.X XXX ..X XXX',
	B: 'XXXX. X...X XXXX. X...X XXXX.',
	I: 'XXX .X. .X. .X. XXX',
	N: 'X...X XX..X X.X.X X..XX X...X',
	G: '.XXXX X.... X..XX X...X .XXX.',
	O: '.XXX. X...X X...X X...X .XXX.',
	X: 'X...X .X.X. ..X.. .X.X. X...X',
};

export function sideBySide(glyphs: readonly Dots[]): Dots {
	return at(glyphs, 0).map((_, row) => glyphs.map(glyph => at(glyph, row)).join('.'));
}

/** A number, an X or a letter of BINGO, five dots high. */
export function digitDots(text: string): Dots {
	return sideBySide([...text].map(character => smallDigits[character]?.split(' ') ?? range(5).map(() => '...')));
}

export function scaled(dots: Dots, scale: number): Dots {
	return scale === 1 ? dots : dots.flatMap(row => range(scale).map(() => row.replaceAll(/./g, '$&'.repeat(scale))));
}

/** Without the blank rows above and below. */
export function trimmed(dots: Dots): Dots {
	return dots.slice(dots.findIndex(row => row.includes('X')), dots.findLastIndex(row => row.includes('X')) + 1);
}

export function inBlocks(dots: Dots): string[] {
	return range(Math.ceil(dots.length / 2)).map(line => {
		const lower = dots[(line * 2) + 1] ?? '';
		return [...at(dots, line * 2)].map((upper, column) => ' ▄▀█'[(upper === 'X' ? 2 : 0) + (lower[column] === 'X' ? 1 : 0)]).join('');
	});
}
