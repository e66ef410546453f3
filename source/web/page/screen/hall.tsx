import type {JSX} from 'preact';
import type {Board} from '../../known.js';
import type {Lobby} from '../../protocol.js';
import {Announcer} from '../parts/announcer.js';
import {BallBoard} from '../parts/ball-board.js';
import {EarlierCalls} from '../parts/earlier-calls.js';
import {LatestCall} from '../parts/latest-call.js';
import {Logo} from '../parts/logo.js';
import {callCounter, dotted, isolated} from '../wording.js';
import {Invitation} from './invitation.js';
import {Outcome} from './outcome.js';
import {Stakes} from './stakes.js';

const beforeAnyCall = {random: 'Eyes down!', spotted: 'What can you see?', none: 'Mark each one as it happens.'};

/** There is a `lobby` where phones can join. It has the screen until the first call. */
export function Hall({board, lobby}: {readonly board: Board; readonly lobby: Lobby | undefined}): JSX.Element {
	const {table, callCount} = board;
	const isInviting = lobby !== undefined && callCount === 0;
	const hasBalls = table.game !== 'words';
	return (
		<main className='hall'>
			<header>
				<Logo/>
				<h1>{dotted(isolated(table.title), table.roundName)}</h1>
				<p>{callCounter(board)}</p>
			</header>
			<Announcer board={board}/>
			<Outcome table={table}/>
			{isInviting
				? (
					<div className='floor inviting'>
						<Invitation isLarge lobby={lobby}/>
						<Stakes table={table}/>
					</div>
				)
				: (
					<div className={`floor game-${table.game}`}>
						<div className='caller'>
							<LatestCall board={board} waiting={beforeAnyCall[table.calling]}/>
							{hasBalls && callCount > 0 ? <EarlierCalls board={board} most={4}/> : undefined}
						</div>
						{hasBalls ? <BallBoard board={board}/> : <EarlierCalls board={board} most={40}/>}
						<div className='side'>
							<Stakes table={table}/>
							{lobby ? <Invitation isLarge={false} lobby={lobby}/> : undefined}
						</div>
					</div>
				)}
		</main>
	);
}
