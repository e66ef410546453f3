import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Match} from '../../engine/match.js';
import {setOf} from '../../engine/setup.js';
import {figure} from '../../text/phrases.js';
import {truncate, widthOf} from '../../text/width.js';
import {theme} from '../theme.js';

const brand = ' BINGO ';

/** The goal comes first when there is no room for the rest. */
const Title = memo(({context, goal, width}: {readonly context: string; readonly goal: string; readonly width: number}): ReactNode => {
	const room = width - brand.length - 1;
	const spare = room - widthOf(goal) - 3;
	return (
		<Text>
			<Text {...theme.brand}>{brand}</Text>
			{' '}
			{spare >= 6 && <Text {...theme.quiet}>{truncate(context, spare)} · </Text>}
			{truncate(goal, room)}
		</Text>
	);
});

export function Header({match: {round}, width}: {readonly match: Match; readonly width: number}): ReactNode {
	const {deck, number} = round.setup;
	const progress = `Call ${round.calls.size} of ${figure(deck.items.length)}`;
	const context = [deck.title, setOf(round.setup)?.code, number > 1 && `Round ${number}`].filter(Boolean).join(' · ');
	return (
		<Box justifyContent='space-between' width={width} height={1}>
			<Title context={context} goal={round.goal.title} width={width - progress.length - 2}/>
			<Text {...theme.strong}>{progress}</Text>
		</Box>
	);
}
