import type {JSX} from 'preact';
import type {Table} from '../../protocol.js';
import {Confetti} from '../parts/confetti.js';
import {Fitted} from '../parts/fitted.js';
import {
	dotted, placeLine, prizeLine, winnersLine,
} from '../wording.js';

/** The winners stand above the call and the board, which the hall still wants to check. */
export function Outcome({table}: {readonly table: Table}): JSX.Element | undefined {
	const winners = winnersLine(table, 6);
	const details = dotted(prizeLine(table.goal), ...table.winners.filter(({place}) => place > 1).map(winner => placeLine(winner)));
	if (!winners) {
		return table.phase === 'over' ? <div className='outcome'><Fitted className='title' text='The round is over'/></div> : undefined;
	}

	return (
		<div key={`${table.round} ${table.goal.key}`} className='outcome won'>
			<Fitted className='title' text={winners}/>
			{details ? <Fitted className='details' text={details}/> : undefined}
			<Confetti/>
		</div>
	);
}
