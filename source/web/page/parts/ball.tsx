import type {JSX} from 'preact';
import type {Call} from '../../protocol.js';
import {hueOf} from './logo.js';

type Props = {readonly call: Call; readonly letters: readonly string[]};

/** It is drawn, so that it fills whatever room it is given. */
export function Ball({call: {ball, column, text}, letters}: Props): JSX.Element {
	const letter = letters[column];
	return (
		<svg className={`ball ${hueOf(column)}`} viewBox='0 0 100 100' role='img' aria-label={text}>
			<circle cx='50' cy='50' r='50'/>
			<circle className='face' cx='50' cy='50' r='41'/>
			{letter ? <text className='letter' x='50' y='32'>{letter}</text> : undefined}
			<text className={letter ? 'lettered' : undefined} x='50' y={letter ? 74 : 68}>{ball}</text>
		</svg>
	);
}
