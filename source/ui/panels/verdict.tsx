import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Round} from '../../engine/round.js';
import type {Verdict} from '../../engine/sets/check.js';
import type {Size} from '../../terminal/use-window-size.js';
import {toGo} from '../../wording/round.js';
import {Card} from '../components/card.js';
import {CardTitle} from '../components/card-title.js';
import {Celebration} from '../components/celebration.js';
import {Lines} from '../components/lines.js';
import {drawCall} from '../draw/call.js';
import {gridFor} from '../layout/card.js';
import {sizeOf} from '../layout/grid.js';
import {useTheme} from '../theme.js';

/** A checked card with its marks, under the verdict. */
export function VerdictPanel({verdict, round, size}: {readonly verdict: Verdict; readonly round: Round; readonly size: Size}): ReactNode {
	const theme = useTheme();
	const {deck} = round.setup;
	const {number, card, wonOn, completed, lacks} = verdict;
	const isWinner = wonOn !== undefined;
	const band = {...size, height: size.height >= 30 ? 6 : (size.height >= 21 ? 4 : 3)};
	const grid = gridFor(deck, card, {width: size.width - 2, height: size.height - band.height}, theme);
	return (
		<Box flexDirection='column' flexShrink={0} alignItems='center' justifyContent='center' {...size}>
			<Box flexShrink={0} alignItems='center' justifyContent='center' {...band}>
				{isWinner ? <Celebration key={number} text={`Card ${number} wins!`} size={band}/> : <Lines lines={drawCall('NOT YET', band, theme, theme.cursor)}/>}
			</Box>
			<Box flexDirection='column' flexShrink={0}>
				<CardTitle name={`Card ${number}`} seat={0} width={sizeOf(grid).width} note={isWinner ? 'BINGO!' : toGo(verdict)} isWinner={isWinner}/>
				<Card hasNumbersKept deck={deck} grid={grid} seat={0} card={card} marked={round.called} latest={round.calls.last()} needed={lacks} forms={round.goal.forms} won={completed}/>
			</Box>
		</Box>
	);
}
