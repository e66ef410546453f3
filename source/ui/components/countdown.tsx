import {Text} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import {useServices} from '../services.js';
import {theme} from '../theme.js';

export const countdownWidth = 21;
const barWidth = 6;

/** Counts down and makes the next call. A new `key` starts it again. */
export function Countdown({pace}: {readonly pace: number}): ReactNode {
	const {dispatch} = useServices();
	const [left, setLeft] = useState(pace);
	useEffect(() => {
		// A fraction goes first, so that the rest are whole seconds.
		const step = left % 1 || 1;
		const timer = setTimeout(() => {
			if (left > 1) {
				setLeft(Math.round(left - step));
			} else {
				dispatch({type: 'move', move: 'call'});
			}
		}, step * 1000);
		return () => {
			clearTimeout(timer);
		};
	}, [left, dispatch]);

	const full = Math.ceil(left / pace * barWidth);
	return <Text>next in <Text {...theme.strong}>{Math.ceil(left)} s</Text> {'█'.repeat(full)}<Text {...theme.quiet}>{'░'.repeat(barWidth - full)}</Text></Text>;
}
