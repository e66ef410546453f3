import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Match} from '../../engine/match.js';
import {figure} from '../../text/phrases.js';
import {truncate, widthOf} from '../../text/width.js';
import {theme} from '../theme.js';

const brand = ' BINGO ';

export function Header({match: {round, set}, width}: {readonly match: Match; readonly width: number}): ReactNode {
	const {deck, number} = round.setup;
	const progress = `Call ${round.calls.length} of ${figure(deck.items.length)}`;
	const room = width - brand.length - progress.length - 3;
	const goal = truncate(round.goal.title, room);
	// The goal comes first when there is no room for the rest.
	const context = [deck.title, set?.code, number > 1 && `Round ${number}`].filter(Boolean).join(' · ');
	const spare = room - widthOf(goal) - 3;
	return (
		<Box justifyContent='space-between' width={width}>
			<Text>
				<Text {...theme.brand}>{brand}</Text>
				{' '}
				{spare >= 6 && <Text {...theme.quiet}>{truncate(context, spare)} · </Text>}
				{goal}
			</Text>
			<Text {...theme.strong}>{progress}</Text>
		</Box>
	);
}
