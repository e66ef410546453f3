import type {JSX} from 'preact';
import {barIn, mayTapIn, type Play} from '../../known.js';
import {hueOf} from '../parts/logo.js';
import {languageOf} from '../wording.js';

type Props = {readonly play: Play; readonly position: number; readonly isMarked: boolean; readonly onMark: (cell: number, isOn: boolean) => void};

/** By hand, finding the call is the game, so no cell may look different for being it. */
function isJustFound({table, calls}: Play, text: string): boolean {
	const call = calls.at(-1);
	return table.marking === 'auto' && call !== undefined && text === (call.ball ? String(call.ball) : call.text);
}

function stateOf(play: Play, position: number, isMarked: boolean, text: string): 'won' | 'cleared' | 'found' | undefined {
	if (!isMarked) {
		return barIn(play) > 0 && play.hand.wrong.includes(position) ? 'cleared' : undefined;
	}

	return play.hand.won.includes(position) ? 'won' : (isJustFound(play, text) ? 'found' : undefined);
}

export function Cell({play, position, isMarked, onMark}: Props): JSX.Element {
	const {table, hand} = play;
	const cell = hand.cells[position];
	if (cell?.kind !== 'item') {
		return cell?.kind === 'free' ? <div className={`cell free ${hand.won.includes(position) ? 'won' : ''}`}>FREE</div> : <div className='cell blank'/>;
	}

	const state = stateOf(play, position, isMarked, cell.text);
	const mayTap = mayTapIn(play, isMarked);
	return (
		<button
			type='button' className={`cell ${hueOf(position % table.shape.columns)} ${state ?? ''}`} aria-pressed={isMarked}
			aria-disabled={!mayTap}
			onClick={() => {
				if (mayTap) {
					onMark(position, !isMarked);
				}
			}}
		>
			{cell.picture ? <span className='picture' aria-hidden={cell.text !== ''}>{cell.picture}</span> : undefined}
			<span className='box'><span className='label' dir='auto' lang={languageOf(table)}>{cell.text}</span></span>
			{state === 'cleared' ? <span className='unseen'>, cleared</span> : undefined}
		</button>
	);
}
