import {Text} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import {clamp} from '../../engine/arrays.js';
import {useServices} from '../services.js';
import {useTheme} from '../theme.js';

export const countdownWidth = 21;
const barWidth = 6;

/** Shows the seconds until the store's timer calls. */
export function Countdown({dueAt, pace}: {readonly dueAt: number; readonly pace: number}): ReactNode {
	const theme = useTheme();
	const {clock} = useServices().store;
	const [left, setLeft] = useState(() => Math.max(1, Math.ceil((dueAt - clock.now()) / 1000)));
	useEffect(() => left > 1
		? clock.after(dueAt - ((left - 1) * 1000) - clock.now(), () => {
			setLeft(left - 1);
		})
		: undefined, [clock, dueAt, left]);

	const full = clamp(Math.ceil(left / pace * barWidth), 1, barWidth);
	return <Text>next in <Text {...theme.strong}>{left} s</Text> <Text {...theme.call}>{'■'.repeat(full)}</Text><Text {...theme.faint}>{'·'.repeat(barWidth - full)}</Text></Text>;
}
