import type {JSX} from 'preact';
import type {Board} from '../../known.js';
import {isolated, languageOf, pictured} from '../wording.js';
import {Ball} from './ball.js';
import {Fitted} from './fitted.js';

/** `waiting` stands in its place until there is one. */
export function LatestCall({board: {table, calls}, waiting}: {readonly board: Board; readonly waiting: string}): JSX.Element {
	const call = calls.at(-1);
	if (!call) {
		return <div className='latest'><Fitted className='waiting' text={waiting}/></div>;
	}

	const lang = languageOf(table);
	const answer = pictured(table.answer);
	return (
		<div key={call.number} className={`latest ${call.ball ? 'of-ball' : 'of-words'}`}>
			{call.ball ? <Ball call={call} letters={table.letters}/> : undefined}
			{call.picture ? <Fitted className='picture' text={call.picture}/> : undefined}
			<div className='said'>
				{call.ball || !call.text ? undefined : <Fitted className='words' text={call.text} lang={lang} dir='auto'/>}
				{call.nickname ? <Fitted className='nickname' text={call.nickname}/> : undefined}
				{answer ? <Fitted className='answer' text={answer} lang={lang} dir='auto'/> : undefined}
				{table.seenBy ? <p className='seen'>{isolated(table.seenBy)} saw it</p> : undefined}
			</div>
		</div>
	);
}
