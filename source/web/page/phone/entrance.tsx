import type {JSX} from 'preact';
import {useState} from 'preact/hooks';
import type {Door} from '../../protocol.js';
import {Welcome} from '../parts/welcome.js';

type Props = {readonly door: Door; readonly problem: string; readonly hasLostSeat: boolean; readonly isConnected: boolean; readonly onJoin: (name: string) => void};

// A seat that is handed back is claimed by its name, so a closed room still asks for one.
const handBack = 'If you had a seat, ask the host to hand it back, then join with the same name.';

const notes = {
	open: undefined,
	locked: ['The room is locked.', handBack],
	full: ['The room is full.', handBack],
	removed: ['The host has removed you from the room.', 'If the host lets you back in, your card will return here.'],
};

const seatLost = ['Your seat has gone to another browser.', 'If that was not meant, ask the host to hand it back, then join with the same name.'];

export function Entrance({door: {title, state}, problem, hasLostSeat, isConnected, onJoin}: Props): JSX.Element {
	const [name, setName] = useState('');
	// A refusal by a locked room must not outlast the lock.
	const [askedWhile, setAskedWhile] = useState<Door['state']>();
	const [heading, advice] = hasLostSeat && state !== 'removed' ? seatLost : notes[state] ?? [];
	const submit = (event: Event): void => {
		event.preventDefault();
		setAskedWhile(state);
		onJoin(name);
	};

	return (
		<Welcome title={title}>
			<div role='status'>{heading ? <p className='note'><b>{heading}</b> {advice}</p> : undefined}</div>
			{state === 'removed'
				? undefined
				: (
					<form onSubmit={submit}>
						<label htmlFor='name'>Your name</label>
						<input
							id='name' dir='auto' value={name}
							autoComplete='nickname' autoCapitalize='words' enterKeyHint='go'
							autoCorrect='off' aria-describedby='problem'
							onInput={({currentTarget}) => {
								setName(currentTarget.value);
							}}
						/>
						<button type='submit' disabled={!isConnected}>Join</button>
						<p id='problem' role='alert'>{askedWhile === state ? problem : ''}</p>
					</form>
				)}
		</Welcome>
	);
}
