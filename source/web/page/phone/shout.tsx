import type {JSX} from 'preact';
import {useState} from 'preact/hooks';
import type {ClientState} from '../../client.js';
import {mayShoutIn, toGoIn, type Play} from '../../known.js';
import {Fitted} from '../parts/fitted.js';
import {promptOf} from './prompt.js';

type Props = {readonly play: Play; readonly marked: ReadonlySet<number>; readonly state: ClientState & {readonly isAway: boolean}; readonly onShout: () => void};

export function Shout({play, marked, state: {connection, isAway, problem}, onShout}: Props): JSX.Element {
	const toGo = toGoIn(play, marked);
	const position = [play.table.goal.key, play.callCount, ...marked].join(',');
	const [shoutedAt, setShoutedAt] = useState('');
	const {tone, title, detail} = promptOf(play, {
		toGo, isAway, problem, wasEarly: toGo > 0 && shoutedAt === position,
	});
	const mayShout = mayShoutIn(play) && connection === 'connected';
	const words = <>{title ? <Fitted key={tone} className='title' text={title}/> : undefined} {detail ? <Fitted className='details' text={detail}/> : undefined}</>;
	const shout = (): void => {
		if (mayShout) {
			setShoutedAt(position);
			onShout();
		}
	};

	// A button that is truly disabled would lose the focus just as it has something to say.
	return (
		<div className={`shout ${tone}`} aria-live='polite' aria-atomic='true'>
			{play.table.marking === 'hand' ? <button type='button' aria-disabled={!mayShout} onClick={shout}>{words}</button> : <p>{words}</p>}
		</div>
	);
}
