import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {gameOf} from '../../engine/games/index.js';
import type {Round} from '../../engine/round.js';
import type {Verdict} from '../../engine/sets/check.js';
import type {Size} from '../../terminal/use-window-size.js';
import {toGo} from '../../wording/round.js';
import {verdictLine} from '../../wording/verdicts.js';
import {fit} from '../../text/wrap.js';
import {CardView} from '../components/card-view.js';
import {Rainbow} from '../components/rainbow.js';
import {gridFor} from '../layout/grid.js';
import {largeType} from '../layout/large-type.js';
import {looksOf} from '../looks.js';
import {theme} from '../theme.js';

type Props = {readonly verdict: Verdict; readonly round: Round; readonly size: Size};

/** A checked card with its marks, under the verdict. */
export function VerdictPanel({verdict, round, size}: Props): ReactNode {
	const {deck} = round.setup;
	const isWinner = verdict.wonOn !== undefined;
	const lines = fit(verdictLine(verdict, round), size.width - 4, 4);
	const largeRows = size.height >= 32 ? 6 : (size.height >= {numbers: 19, words: 24}[gameOf(deck).faces] ? 3 : 0);
	const large = largeType(isWinner ? 'BINGO!' : 'NOT YET', {width: size.width, height: largeRows});
	const grid = gridFor(deck, {width: size.width, height: size.height - lines.length - (large ? large.length + 1 : 0)});
	const looks = looksOf({
		...verdict, marked: round.called, latest: round.calls.last(), needed: verdict.lacks,
	});
	return (
		<Box flexDirection='column' alignItems='center'>
			{large ? <Box marginBottom={1}>{isWinner ? <Rainbow isCelebrating lines={large}/> : <Text>{large.join('\n')}</Text>}</Box> : null}
			<Text {...(isWinner ? theme.win : theme.strong)}>{lines.map(line => ` ${line} `).join('\n')}</Text>
			<CardView hasNumbersKept deck={deck} card={verdict.card} looks={looks} grid={grid} seat={0} title={`Card ${verdict.number}`} note={isWinner ? undefined : toGo(verdict)}/>
		</Box>
	);
}
