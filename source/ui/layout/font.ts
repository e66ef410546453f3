export const glyphRows = 5;
export const accentRows = 2;

/** Each character's rows of dots, with spaces between them. */
const drawings: Record<string, string> = {
	A: '.XX. X..X XXXX X..X X..X',
	B: 'XXX. X..X XXX. X..X XXX.',
	C: '.XXX X... X... X... .XXX',
	D: 'XXX. X..X X..X X..X XXX.',
	E: 'XXXX X... XXX. X... XXXX',
	F: 'XXXX X... XXX. X... X...',
	G: '.XXX X... X.XX X..X .XXX',
	H: 'X..X X..X XXXX X..X X..X',
	I: 'XXX .X. .X. .X. XXX',
	J: '...X ...X ...X X..X .XX.',
	K: 'X..X X.X. XX.. X.X. X..X',
	L: 'X.. X.. X.. X.. XXX',
	M: 'X...X XX.XX X.X.X X...X X...X',
	N: 'X..X XX.X X.XX X..X X..X',
	O: '.XX. X..X X..X X..X .XX.',
	P: 'XXX. X..X XXX. X... X...',
	Q: '.XX. X..X X..X X.X. .X.X',
	R: 'XXX. X..X XXX. X.X. X..X',
	S: '.XXX X... .XX. ...X XXX.',
	T: 'XXX .X. .X. .X. .X.',
	U: 'X..X X..X X..X X..X .XX.',
	V: 'X...X X...X X...X .X.X. ..X..',
	W: 'X...X X...X X.X.X XX.XX X...X',
	X: 'X..X X..X .XX. X..X X..X',
	Y: 'X.X X.X .X. .X. .X.',
	Z: 'XXXX ...X .XX. X... XXXX',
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
	' ': '. . . . .',
	'-': '.. .. XX .. ..',
	'−': '... ... XXX ... ...',
	'+': '... .X. XXX .X. ...',
	'×': '... X.X .X. X.X ...',
	'÷': '.X. ... XXX ... .X.',
	'=': '... XXX ... XXX ...',
	'/': '..X ..X .X. X.. X..',
	'%': 'X..X ...X .XX. X... X..X',
	'(': '.X X. X. X. .X',
	')': 'X. .X .X .X X.',
	'!': 'X X X . X',
	'?': 'XX. ..X .X. ... .X.',
	'.': '. . . . X',
	',': '.. .. .. .X X.',
	':': '. X . X .',
	'\'': 'X X . . .',
	'’': 'X X . . .',
	'"': 'X.X X.X ... ... ...',
};

/** Grave, acute, circumflex, tilde and diaeresis: a row for letters three dots wide, and one for four. */
const accents: Record<string, readonly string[]> = {
	'\u0300': ['X..', 'XX..'], '\u0301': ['..X', '..XX'], '\u0302': ['.X.', '.XX.'], '\u0303': ['XXX', 'XXXX'], '\u0308': ['X.X', 'X..X'],
};

function build(character: string): string[] | undefined {
	const [base = '', ...marks] = character.normalize('NFD');
	const rows = drawings[base]?.split(' ');
	const blank = '.'.repeat(rows?.[0]?.length ?? 0);
	const accent = marks.length === 0 ? blank : accents[marks.join('')]?.find(({length}) => length === blank.length);
	return rows && accent ? [accent, blank, ...rows] : undefined;
}

const built = new Map<string, string[] | undefined>();

/** A capital's rows of dots, the first two being for its accent. Undefined if the font lacks it. */
export function glyphOf(character: string): readonly string[] | undefined {
	if (!built.has(character)) {
		built.set(character, build(character));
	}

	return built.get(character);
}
