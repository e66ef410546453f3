import type {JSX} from 'preact';
import type {Client} from '../../client.js';
import {Notice} from '../parts/notice.js';
import {Welcome} from '../parts/welcome.js';
import {useClient} from '../use-client.js';
import {Entrance} from './entrance.js';
import {Seat} from './seat.js';

export function Phone({client}: {readonly client: Client}): JSX.Element {
	const state = useClient(client);
	const {door, play, connection, isAway, problem, wasSeated} = state;
	return (
		<>
			<Notice client={client} connection={connection} isAway={isAway} comfort={play?.table.marking === 'hand' ? 'Your marks are kept.' : undefined}/>
			{play ? <Seat key={play.hand.round} client={client} play={play} state={state}/> : undefined}
			{door ? <Entrance door={door} problem={problem} hasLostSeat={wasSeated} isConnected={connection === 'connected'} onJoin={client.join}/> : undefined}
			{play ?? door ? undefined : <Welcome title='Finding the room…'/>}
		</>
	);
}
