import {Box, Text} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {bindingsIn} from '../keys/bindings.js';
import {modeOf} from '../keys/modes.js';
import type {State} from '../state.js';
import {theme} from '../theme.js';

const separator = ' · ';

// The last two are the ways out, such as help and quit.
const alwaysShown = 2;

export function Footer({state, width}: {readonly state: State; readonly width: number}): ReactNode {
	const hints = bindingsIn([modeOf(state)], state.table).flatMap(({keys: [key], label}) => label ? [{key, label}] : []);
	while (hints.map(({key, label}) => `${key} ${label}`).join(separator).length > width - 2) {
		hints.splice(-alwaysShown - 1, 1);
	}

	return (
		<Box justifyContent='center'>
			<Text>
				{hints.map(({key, label}, index) => (
					<Fragment key={key}>
						<Text {...theme.strong}>{key}</Text>
						<Text {...theme.quiet}> {label}{index < hints.length - 1 && separator}</Text>
					</Fragment>
				))}
			</Text>
		</Box>
	);
}
