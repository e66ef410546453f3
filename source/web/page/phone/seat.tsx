import type {JSX} from 'preact';
import {useState} from 'preact/hooks';
import type {Client, ClientState} from '../../client.js';
import {markedIn, type Play} from '../../known.js';
import {Announcer} from '../parts/announcer.js';
import {Confetti} from '../parts/confetti.js';
import {Logo} from '../parts/logo.js';
import {dotted, isolated} from '../wording.js';
import {Caller} from './caller.js';
import {Card} from './card.js';
import {Goal} from './goal.js';
import {History} from './history.js';
import {Shout} from './shout.js';

type Props = {readonly client: Client; readonly play: Play; readonly state: ClientState & {readonly isAway: boolean}};

type View = 'card' | 'list' | 'history';

/** One round, for one player. Every part keeps its size whatever happens, so the card never moves under a thumb. */
export function Seat({client, play, state}: Props): JSX.Element {
	const {table, hand} = play;
	const [view, setView] = useState<View>('card');
	const marked = markedIn(play, state.unsent);
	const viewButton = (own: View, name: string): JSX.Element => (
		<button
			type='button' className={view === own ? 'view back' : `view to-${own}`}
			onClick={() => {
				setView(view === own ? 'card' : own);
			}}
		>
			{view === own ? 'Card' : name}
		</button>
	);

	return (
		<main className={`seat game-${table.game} calls-${table.calling}`}>
			<header>
				<Logo/>
				<h1>{dotted(table.round > 1 && table.roundName, isolated(table.title))}</h1>
				<bdi className='name'>{hand.name}</bdi>
			</header>
			<Announcer board={play}/>
			<Caller board={play}/>
			{view === 'history' ? <History board={play}/> : <Card play={play} marked={marked} isList={view === 'list'} onMark={client.mark}/>}
			<Goal play={play} marked={marked}/>
			<footer>
				{viewButton('history', table.calling === 'none' ? 'Wins' : 'Calls')}
				<Shout play={play} marked={marked} state={state} onShout={client.shout}/>
				{table.game === 'words' ? viewButton('list', 'List') : undefined}
			</footer>
			{hand.won.length > 0 ? <Confetti key={table.goal.key}/> : undefined}
		</main>
	);
}
