import type {JSX} from 'preact';
import type {Board} from '../../known.js';
import {EarlierCalls} from '../parts/earlier-calls.js';
import {LatestCall} from '../parts/latest-call.js';
import {callCounter} from '../wording.js';

const beforeAnyCall = {
	random: 'You’re in! Wait for the first call.',
	spotted: 'See something on your card? Tap it, and it counts for everyone.',
	none: 'Nobody calls. Tap each one as it happens.',
};

export function Caller({board}: {readonly board: Board}): JSX.Element {
	return (
		<div className='caller'>
			<LatestCall board={board} waiting={beforeAnyCall[board.table.calling]}/>
			{board.callCount > 0
				? (
					<div className='so-far'>
						<p>{callCounter(board)}</p>
						<EarlierCalls board={board} most={6}/>
					</div>
				)
				: undefined}
		</div>
	);
}
