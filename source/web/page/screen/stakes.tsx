import type {JSX} from 'preact';
import {sampled} from '../../../text/phrases.js';
import type {Table} from '../../protocol.js';
import {Diagram} from '../parts/diagram.js';
import {Fitted} from '../parts/fitted.js';
import {isolated, prizeLine, stageLine} from '../wording.js';

/** The goal and the prize. The first, middle and last ways to win show the range: a row, a column, a diagonal. */
export function Stakes({table}: {readonly table: Table}): JSX.Element {
	const {goal, shape, earlierWinners} = table;
	const samples = [...new Set([0, Math.floor(goal.forms.length / 2), goal.forms.length - 1])];
	const last = earlierWinners.at(-1);
	const lastNames = earlierWinners.filter(({round, goal, place}) => round === last?.round && goal === last.goal && place === 1).map(({name}) => isolated(name));
	return (
		<section className='stakes' aria-label='Goal'>
			<div className='diagrams'>{samples.map(sample => <Diagram key={sample} shape={shape} form={goal.forms[sample] ?? []}/>)}</div>
			<Fitted className='title' text={isolated(goal.title)}/>
			<Fitted className='details' text={stageLine(table) || goal.summary}/>
			{goal.prize ? <Fitted className='prize' text={prizeLine(goal)}/> : undefined}
			{lastNames.length > 0 ? <Fitted className='details' text={`Last won by ${sampled(lastNames, 3)}`}/> : undefined}
		</section>
	);
}
