import type {JSX} from 'preact';
import {range} from '../../../engine/arrays.js';
import {hueOf} from './logo.js';

/** Multiples of an irrational number scatter evenly, and are the same in every render. */
const scatter = (piece: number, root: number): number => (piece * Math.sqrt(root)) % 1;

/** It falls once, and takes no taps. */
export function Confetti(): JSX.Element {
	return (
		<div aria-hidden className='confetti'>
			{range(60).map(piece => <i key={piece} className={hueOf(piece)} style={{'--across': scatter(piece, 2), '--late': scatter(piece, 3), '--spin': scatter(piece, 7) - 0.5}}/>)}
		</div>
	);
}
