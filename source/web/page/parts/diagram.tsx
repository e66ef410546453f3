import type {JSX} from 'preact';
import {range} from '../../../engine/arrays.js';
import type {Table} from '../../protocol.js';

/** One way to win, as a small card. The goal's words say the same. */
export function Diagram({shape: {rows, columns}, form}: {readonly shape: Table['shape']; readonly form: readonly number[]}): JSX.Element {
	return (
		<svg aria-hidden className='diagram' viewBox={`0 0 ${columns} ${rows}`}>
			{range(rows * columns).map(cell => (
				<rect key={cell} className={form.includes(cell) ? 'in' : undefined} x={(cell % columns) + 0.08} y={Math.floor(cell / columns) + 0.08} width='.84' height='.84' rx='.16'/>
			))}
		</svg>
	);
}
