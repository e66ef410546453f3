import type {JSX} from 'preact';
import type {Client} from '../../client.js';
import {Notice} from '../parts/notice.js';
import {Welcome} from '../parts/welcome.js';
import {useClient} from '../use-client.js';
import {Hall} from './hall.js';

export function Screen({client}: {readonly client: Client}): JSX.Element {
	const {board, lobby, connection, isAway} = useClient(client);
	return (
		<>
			<Notice client={client} connection={connection} isAway={isAway}/>
			{board ? <Hall board={board} lobby={lobby?.url ? lobby : undefined}/> : <Welcome title='Finding the room…'/>}
		</>
	);
}
