import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {chunk, range} from '../../engine/arrays.js';
import {gameOf} from '../../engine/games/index.js';
import type {Round} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {centre} from '../../text/width.js';
import {theme} from '../theme.js';
import {Cell} from './cell.js';

const perRow = 15;
const letterWidth = 3;

export function boardRows({order}: Round): number {
	return Math.ceil(order.length / perRow);
}

/** Every ball, with the called ones filled in. */
export function BallBoard({round, size}: {readonly round: Round; readonly size: Size}): ReactNode {
	const letters = gameOf(round.setup.deck).balls?.letters;
	const pitch = Math.floor((size.width - (letters ? letterWidth : 0)) / perRow);
	const gap = pitch > 4 ? 1 : 0;
	const rowPitch = Math.floor(size.height / boardRows(round));
	const height = [5, 3].find(odd => odd <= rowPitch) ?? 1;
	return (
		<Box flexDirection='column' alignItems='center' justifyContent='center' gap={rowPitch > height ? 1 : 0} {...size}>
			{chunk(range(round.order.length), perRow).map((items, row) => (
				<Box key={items[0]} alignItems='center' gap={gap}>
					{letters ? <Text {...theme.strong}>{centre(letters[row] ?? '', letterWidth - gap)}</Text> : null}
					{items.map(item => (
						<Cell
							key={item}
							face={item + 1}
							mark={String(item + 1)}
							look={item === round.calls.last() ? 'fresh' : (round.called.has(item) ? 'found' : 'open')}
							seat={0}
							width={pitch - gap}
							height={height}
							isUnderlined={false}
						/>
					))}
				</Box>
			))}
		</Box>
	);
}
