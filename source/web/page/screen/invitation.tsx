import type {JSX} from 'preact';
import {count} from '../../../text/phrases.js';
import type {Lobby} from '../../protocol.js';
import {Fitted} from '../parts/fitted.js';
import {dotted} from '../wording.js';

const pathOf = (rows: readonly string[]): string => rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map(({0: {length}, index}) => `M${index} ${y}h${length}v1h-${length}z`)).join('');

/** The code is black on white in both themes, and comes with its border: scanners need both. */
export function Invitation({lobby: {url, qr, players, isLocked}, isLarge}: {readonly lobby: Lobby; readonly isLarge: boolean}): JSX.Element {
	return (
		<div className='invitation'>
			<svg className='qr' viewBox={`0 0 ${qr.length} ${qr.length}`} role='img' aria-label='QR code of the address'>
				<rect width={qr.length} height={qr.length} fill='#fff'/>
				<path d={pathOf(qr)} fill='#000'/>
			</svg>
			{isLarge ? <Fitted className='bidding' text={isLocked ? 'The room is locked' : 'Scan to play'}/> : undefined}
			<Fitted className='address' text={url}/>
			<p className='players'>{isLarge ? `${count(players, 'player')} here` : dotted(count(players, 'player'), isLocked && 'locked')}</p>
		</div>
	);
}
