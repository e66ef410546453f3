import {Box, Text} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import type {Hint} from '../keys/bindings.js';
import {theme} from '../theme.js';

const separator = ' · ';

// The last two are the ways out, such as help and quit.
const alwaysShown = 2;

export const Footer = memo(({hints, width}: {readonly hints: readonly Hint[]; readonly width: number}): ReactNode => {
	const shown = [...hints];
	while (shown.map(({key, label}) => `${key} ${label}`).join(separator).length > width - 2) {
		shown.splice(-alwaysShown - 1, 1);
	}

	return (
		<Box justifyContent='center'>
			<Text>
				{shown.map(({key, label}, index) => (
					<Fragment key={key}>
						<Text {...theme.strong}>{key}</Text>
						<Text {...theme.quiet}> {label}{index < shown.length - 1 && separator}</Text>
					</Fragment>
				))}
			</Text>
		</Box>
	);
});
