import type {JSX} from 'preact';
import {chunk, range} from '../../../engine/arrays.js';
import type {Play} from '../../known.js';
import {hueOf} from '../parts/logo.js';
import {useFit} from '../use-fit.js';
import {Cell} from './cell.js';
import {fitCard, unfitCard} from './fit-card.js';

type Props = {readonly play: Play; readonly marked: ReadonlySet<number>; readonly isList: boolean; readonly onMark: (cell: number, isOn: boolean) => void};

/** As a list, every item has the page's width, however long it is. */
export function Card({play, marked, isList, onMark}: Props): JSX.Element {
	const {table: {letters, shape}, hand: {cells}} = play;
	const reference = useFit<HTMLDivElement>(isList ? unfitCard : fitCard, JSON.stringify(cells));
	return (
		<div ref={reference} className={isList ? 'card list' : 'card grid'} role='group' aria-label='Your card'>
			{letters.length > 0 ? <div aria-hidden className='letters'>{letters.map((letter, column) => <b key={letter} className={hueOf(column)}>{letter}</b>)}</div> : undefined}
			{chunk(range(cells.length), shape.columns || 1).map((positions, row) => (
				<div key={positions[0]} className='row' role='group' aria-label={`Row ${row + 1}`}>
					{positions.map(position => <Cell key={position} play={play} position={position} isMarked={marked.has(position)} onMark={onMark}/>)}
				</div>
			))}
		</div>
	);
}
