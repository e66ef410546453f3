import {Box, Text} from 'ink';
import {useMemo, type ReactNode} from 'react';
import {clamp} from '../../engine/arrays.js';
import {hasBalls} from '../../engine/deck.js';
import {leadersOf} from '../../engine/sets/check.js';
import {count} from '../../text/phrases.js';
import {leadersLine} from '../../wording/verdicts.js';
import {fit} from '../../text/wrap.js';
import {BallBoard, boardRows} from '../components/ball-board.js';
import {Frame} from '../components/frame.js';
import {leastStage} from '../components/stage.js';
import {StatusBar} from '../components/status-bar.js';
import {TextField} from '../components/text-field.js';
import {stageWidth, Top} from '../components/top.js';
import {WordBoard} from '../components/word-board.js';
import {headlineOf} from '../headline.js';
import {border} from '../layout/grid.js';
import {shortTop} from '../layout/play.js';
import {panelFor} from '../panels/index.js';
import {useServices} from '../services.js';
import type {Field} from '../state.js';
import {statusOf} from '../status.js';
import {accentOf, theme} from '../theme.js';
import type {TableProps} from './play.js';

function CheckPrompt({field}: {readonly field: Field}): ReactNode {
	const {dispatch} = useServices();
	return (
		<Box>
			<Text {...theme.strong}>Check card number: </Text>
			<TextField
				field={field}
				width={8}
				onSubmit={text => {
					dispatch({type: 'check', text});
				}}
			/>
		</Box>
	);
}

/** For a projector: the call as large as it will go, over the board of all that has been called. */
export function HostScreen({table, field, warning, size: {width, height}}: TableProps): ReactNode {
	const {match, panel, showsLeaders} = table;
	const {round, set} = match;
	const {deck} = round.setup;
	const leaders = useMemo(() => showsLeaders && set ? leadersLine(leadersOf(set, round), Math.floor(width / 9)) : '', [showsLeaders, set, round, width]);
	const status = [...statusOf(table, warning, width, 3), ...(leaders ? fit(leaders, width - 24, 3).map(text => ({text, style: theme.strong})) : [])];
	const statusRows = Math.max(status.length, 2);
	const rows = height - statusRows;

	const headline = headlineOf(table);
	const half = Math.floor(rows / 2);
	const wantedBoard = hasBalls(deck) ? Math.max(1, Math.floor((half - border) / boardRows(round))) * boardRows(round) : half - border;
	const leastBoard = hasBalls(deck) ? boardRows(round) : 2;
	const board = clamp(rows - border - 1 - leastStage(headline, stageWidth(width, deck.shape)), leastBoard, wantedBoard);
	const Board = hasBalls(deck) ? BallBoard : WordBoard;

	// A ball from the host's own cage is typed with the board in view.
	const isOverStage = panel === 'spot' && hasBalls(deck);
	const room = {width, height: rows - shortTop - (isOverStage ? board + border : 0)};
	const content = panelFor(table, field, room);
	const called = (
		<Frame width={width} color={accentOf(0)} title='Called' note={set ? count(set.count, 'card') : ''}>
			<Board round={round} size={{width: width - border, height: board}}/>
		</Frame>
	);
	return (
		<>
			<Top match={match} headline={headline} hasPicture={!content} size={{width, height: content ? shortTop : rows - board - border}}/>
			{content ? <Box flexShrink={0} alignItems='center' justifyContent='center' {...room}>{content}</Box> : null}
			{content && !isOverStage ? null : called}
			<StatusBar table={table} lines={status} size={{width, height: statusRows}}>
				{panel === 'check' ? <CheckPrompt field={field}/> : undefined}
			</StatusBar>
		</>
	);
}
