import type {JSX} from 'preact';

/** The class for a column's colour. They go round, for more columns than there are colours. */
export const hueOf = (column: number): string => `hue-${column % 5}`;

export function Logo(): JSX.Element {
	return (
		<span className='logo' role='img' aria-label='Bingo'>
			{[...'BINGO'].map((letter, column) => <b key={letter} className={hueOf(column)}>{letter}</b>)}
		</span>
	);
}
