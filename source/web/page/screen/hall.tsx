import type {JSX} from 'preact';
import type {Board} from '../../known.js';
import type {Lobby} from '../../protocol.js';
import {Announcer} from '../parts/announcer.js';
import {Logo} from '../parts/logo.js';
import {callCounter, dotted, isolated} from '../wording.js';
import {Floor} from './floor.js';
import {Invitation} from './invitation.js';
import {Outcome} from './outcome.js';

/** There is a `lobby` where phones can join. */
export function Hall({board, lobby}: {readonly board: Board; readonly lobby: Lobby | undefined}): JSX.Element {
	const {table, callCount} = board;
	return (
		<main className='hall'>
			<header>
				<Logo/>
				<h1>{dotted(table.roundName, isolated(table.title))}</h1>
				<p>{callCounter(board)}</p>
			</header>
			<Announcer board={board}/>
			<Outcome table={table}/>
			{lobby && callCount === 0 ? <Invitation lobby={lobby} table={table}/> : <Floor board={board} lobby={lobby}/>}
		</main>
	);
}
