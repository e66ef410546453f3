import type {JSX} from 'preact';
import type {Board} from '../../known.js';
import {languageOf, pictured} from '../wording.js';
import {hueOf} from './logo.js';

/** The calls before the latest, newest first. Those that have no room wrap out of sight. */
export function EarlierCalls({board: {table, calls}, most}: {readonly board: Board; readonly most: number}): JSX.Element {
	return (
		<ol className='earlier' aria-label='Earlier calls'>
			{calls.slice(-most - 1, -1).reverse().map(call => (
				<li key={call.number} className={call.ball ? hueOf(call.column) : undefined} lang={languageOf(table)} dir='auto'>{pictured(call)}</li>
			))}
		</ol>
	);
}
