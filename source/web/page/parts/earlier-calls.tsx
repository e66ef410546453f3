import type {JSX} from 'preact';
import type {Board} from '../../known.js';
import {useFit} from '../use-fit.js';
import {languageOf, pictured} from '../wording.js';
import {hueOf} from './logo.js';

/** Half a call would be misread, so those that have no room are hidden whole. */
function fit(list: HTMLElement): void {
	for (const call of list.querySelectorAll('li')) {
		call.style.visibility = call.offsetTop + call.offsetHeight > list.clientHeight + 1 ? 'hidden' : '';
	}
}

/** The calls before the latest, newest first. */
export function EarlierCalls({board: {table, calls, callCount}, most}: {readonly board: Board; readonly most: number}): JSX.Element {
	return (
		<ol ref={useFit(fit, `${table.round} ${callCount}`)} className='earlier' aria-label='Earlier calls'>
			{calls.slice(-most - 1, -1).reverse().map(call => (
				<li key={call.number} className={call.ball ? hueOf(call.column) : undefined} lang={languageOf(table)} dir='auto'>{pictured(call)}</li>
			))}
		</ol>
	);
}
