import type {JSX} from 'preact';
import {lackingIn, toGoIn, type Play} from '../../known.js';
import {Diagram} from '../parts/diagram.js';
import {Fitted} from '../parts/fitted.js';
import {
	dotted, isolated, prizeLine, stageLine, winnersLine,
} from '../wording.js';

/** What is played for and how near it is, and then who has won it. The diagram is the way that the player is nearest to. */
export function Goal({play, marked}: {readonly play: Play; readonly marked: ReadonlySet<number>}): JSX.Element {
	const {table} = play;
	const {goal} = table;
	const toGo = toGoIn(play, marked);
	const nearest = goal.forms.find(form => lackingIn(play, marked, form) === toGo);
	const winners = winnersLine(table, 2);
	const details = winners ? dotted(isolated(goal.title), prizeLine(goal)) : dotted(stageLine(table), prizeLine(goal)) || goal.summary;
	return (
		<section className={`goal ${winners && 'won'}`} aria-label='Goal'>
			<Diagram shape={table.shape} form={nearest ?? []}/>
			<div className='terms'>
				<Fitted className='title' text={winners || isolated(goal.title)}/>
				<Fitted className='details' text={details}/>
			</div>
			{toGo > 0 && table.phase !== 'over' ? <p className={`to-go ${toGo === 1 ? 'near' : ''}`}><b>{toGo}</b> to go</p> : undefined}
		</section>
	);
}
