import type {JSX} from 'preact';
import {count} from '../../../text/phrases.js';
import type {Board} from '../../known.js';
import type {Lobby} from '../../protocol.js';
import {BallBoard} from '../parts/ball-board.js';
import {EarlierCalls} from '../parts/earlier-calls.js';
import {Fitted} from '../parts/fitted.js';
import {LatestCall} from '../parts/latest-call.js';
import {dotted} from '../wording.js';
import {QrCode} from './qr-code.js';
import {Stakes} from './stakes.js';

const beforeAnyCall = {random: 'Eyes down!', spotted: 'What can you see?', none: 'Mark each one as it happens.'};

/** A round in play. The way in stays on show, for latecomers. */
export function Floor({board, lobby}: {readonly board: Board; readonly lobby: Lobby | undefined}): JSX.Element {
	const {table, callCount} = board;
	const hasBalls = table.game !== 'words';
	return (
		<>
			<div className={`floor game-${table.game}`}>
				<div className='caller'>
					<LatestCall board={board} waiting={beforeAnyCall[table.calling]}/>
					{hasBalls && callCount > 0 ? <EarlierCalls board={board} most={4}/> : undefined}
				</div>
				{hasBalls ? <BallBoard board={board}/> : <EarlierCalls board={board} most={40}/>}
				<div className='side'>
					<Stakes table={table}/>
					{lobby ? <QrCode rows={lobby.qr}/> : undefined}
				</div>
			</div>
			{lobby ? <Fitted className='address' text={dotted(`${lobby.isLocked ? 'Locked:' : 'Join at'} ${lobby.url}`, count(lobby.players, 'player'))}/> : undefined}
		</>
	);
}
