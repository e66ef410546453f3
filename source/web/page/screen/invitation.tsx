import type {JSX} from 'preact';
import {count} from '../../../text/phrases.js';
import type {Lobby, Table} from '../../protocol.js';
import {Fitted} from '../parts/fitted.js';
import {QrCode} from './qr-code.js';
import {Stakes} from './stakes.js';

/** It has the screen until a round's first call. */
export function Invitation({lobby: {url, qr, players, isLocked}, table}: {readonly lobby: Lobby; readonly table: Table}): JSX.Element {
	return (
		<div className='floor inviting'>
			<QrCode rows={qr}/>
			<Fitted className='bidding' text={isLocked ? 'The room is locked' : 'Scan to play'}/>
			<Fitted className='address' text={url}/>
			<p className='players'>{count(players, 'player')}</p>
			<Stakes table={table}/>
		</div>
	);
}
