import {Box, Text, useInput} from 'ink';
import {useMemo, type ReactNode} from 'react';
import {clamp} from '../../engine/arrays.js';
import {callOf} from '../../engine/deck.js';
import {gameOf} from '../../engine/games/index.js';
import {isOver, type Round} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {figure} from '../../text/phrases.js';
import {search} from '../../controller/search.js';
import {truncate} from '../../text/width.js';
import {Frame} from '../components/frame.js';
import {TextField} from '../components/text-field.js';
import {useServices} from '../services.js';
import type {Field} from '../state.js';
import {theme} from '../theme.js';

type Props = {readonly round: Round; readonly field: Field; readonly size: Size};

const widest = 72;

const prompts = {
	words: {title: 'What did you spot?', placeholder: 'a few letters', mostRows: 12},
	numbers: {title: 'Which ball came out?', placeholder: 'its number', mostRows: 1},
};

/** Finds the item that someone saw, or the ball that they drew, and calls it. */
export function SpotPanel({round, field, size}: Props): ReactNode {
	const {store, dispatch} = useServices();
	const {deck} = round.setup;
	const {matches, remark} = useMemo(() => search(round, field.text), [round, field.text]);
	const isEmpty = field.text.trim() === '';
	// Enter must not call "cowboy" for someone who typed "cow" and did not see that it had been called.
	const cursor = field.cursor ?? (isEmpty || remark ? -1 : 0);

	useInput((_, key) => {
		if (key.upArrow || key.downArrow) {
			dispatch({type: 'edit', field: {...field, cursor: clamp(cursor + (key.upArrow ? -1 : 1), 0, matches.length - 1)}});
		}
	});

	const width = Math.min(size.width, widest) - 4;
	const {title, placeholder, mostRows} = prompts[gameOf(deck).faces];
	const rows = Math.min(size.height - 4, mostRows);
	const above = Math.max(0, cursor - rows + 1);
	const below = matches.length - above - rows;
	return (
		<Frame width={width + 4} title={title} footnote={below > 0 ? `↓ ${figure(below)} more` : ''}>
			<Box flexDirection='column' height={rows + 2} paddingX={1}>
				<Box>
					<Text {...theme.strong}>/ </Text>
					<TextField
						field={field}
						width={width - 2}
						placeholder={placeholder}
						onSubmit={() => {
							const spot = matches[cursor];
							if (spot !== undefined) {
								store.send({type: 'spot', item: spot});
							}
						}}
					/>
				</Box>
				<Box height={1}><Text {...theme.problem}>{truncate(isEmpty && !isOver(round) ? '' : remark ?? '', width)}</Text></Box>
				{matches.slice(above, above + rows).map(item => (
					<Text key={item}>
						{item === matches[cursor] ? '❯ ' : '  '}
						<Text {...(item === matches[cursor] ? theme.highlight : {})}> {truncate(callOf(deck, item), width - 4)} </Text>
					</Text>
				))}
			</Box>
		</Frame>
	);
}
