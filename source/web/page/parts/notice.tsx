import type {JSX} from 'preact';
import type {Client, Connection} from '../../client.js';

type Props = {readonly client: Client; readonly connection: Connection; readonly isAway: boolean; readonly comfort?: string};

/** It covers the top bar, so that nothing moves under a thumb. */
export function Notice({client, connection, isAway, comfort = 'Trying again…'}: Props): JSX.Element {
	const isBroken = connection === 'broken';
	const retry = (): void => {
		if (isBroken) {
			location.reload();
		} else {
			client.wake();
		}
	};

	return (
		<div role='alert'>
			{isAway && connection !== 'connecting'
				? (
					<div className='notice'>
						<p><b>Not connected.</b> {isBroken ? 'The room made no sense.' : comfort}</p>
						<button type='button' onClick={retry}>Retry</button>
					</div>
				)
				: undefined}
		</div>
	);
}
