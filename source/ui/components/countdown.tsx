import {Text} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import {useServices} from '../services.js';
import {theme} from '../theme.js';

export const countdownWidth = 21;
const barWidth = 6;

/** Shows the seconds until the store's timer calls. */
export function Countdown({dueAt, pace}: {readonly dueAt: number; readonly pace: number}): ReactNode {
	const {clock} = useServices().store;
	const [left, setLeft] = useState(() => Math.ceil((dueAt - clock.now()) / 1000));
	useEffect(() => left > 1
		? clock.after(dueAt - ((left - 1) * 1000) - clock.now(), () => {
			setLeft(left - 1);
		})
		: undefined, [clock, dueAt, left]);

	const full = Math.min(barWidth, Math.ceil(Math.max(left, 0) / pace * barWidth));
	return <Text>next in <Text {...theme.strong}>{left} s</Text> {'█'.repeat(full)}<Text {...theme.quiet}>{'░'.repeat(barWidth - full)}</Text></Text>;
}
