import {useEffect, useLayoutEffect, useState} from 'preact/hooks';
import type {Client, ClientState} from '../client.js';

/** Waking drops the connection for a moment, which is not worth a notice. */
const grace = 600;

/** `isAway` once the room has been out of reach for long enough to say so. */
export function useClient(client: Client): ClientState & {readonly isAway: boolean} {
	const [state, setState] = useState(client.current);
	const [isLate, setIsLate] = useState(false);
	const isConnected = state.connection === 'connected';

	useLayoutEffect(() => client.subscribe(() => {
		setState(client.current());
	}), [client]);
	useEffect(() => {
		setIsLate(false);
		const timer = isConnected ? undefined : setTimeout(setIsLate, grace, true);
		return () => {
			clearTimeout(timer);
		};
	}, [isConnected]);

	return {...state, isAway: isLate && !isConnected};
}
