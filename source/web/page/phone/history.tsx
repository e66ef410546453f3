import type {JSX} from 'preact';
import type {Board} from '../../known.js';
import {BallBoard} from '../parts/ball-board.js';
import {
	dotted, isolated, languageOf, pictured, placeLine, prizeLine, stageLine,
} from '../wording.js';

/** All that the page has no room for beside the card: every call, the goal in full, and the winners. */
export function History({board}: {readonly board: Board}): JSX.Element {
	const {table, calls} = board;
	const winners = [...table.winners, ...[...table.earlierWinners].reverse()];
	return (
		<section className='history' tabIndex={0} aria-label='The game so far'>
			{table.game === 'words' || table.calling === 'none' ? undefined : <BallBoard board={board}/>}
			{calls.length > 0
				? (
					<>
						<h2>Calls, newest first</h2>
						<ol className={table.game === 'words' ? 'of-words' : 'of-balls'}>
							{[...calls].reverse().map(call => <li key={call.number} data-number={call.number}><bdi lang={languageOf(table)}>{pictured(call)}</bdi></li>)}
						</ol>
					</>
				)
				: undefined}
			<h2>{dotted(table.roundName, stageLine(table))}</h2>
			<p>{dotted(`${isolated(table.goal.title)}: ${table.goal.summary}`, prizeLine(table.goal))}</p>
			<h2>Winners</h2>
			{winners.length === 0 ? <p>Nobody yet.</p> : undefined}
			{winners.map(winner => (
				<p key={JSON.stringify(winner)} className='winner'>
					<b>{placeLine(winner)}</b> <small>{dotted(`Round ${winner.round}`, isolated(winner.goal), prizeLine(winner))}</small>
				</p>
			))}
			{table.winnerCount > table.winners.length ? <p>And {table.winnerCount - table.winners.length} more.</p> : undefined}
		</section>
	);
}
