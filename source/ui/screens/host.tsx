import {Box, Text} from 'ink';
import {useMemo, type ReactNode} from 'react';
import {clamp} from '../../engine/arrays.js';
import {gameOf} from '../../engine/games/index.js';
import {setOf} from '../../engine/setup.js';
import {leadersOf} from '../../engine/sets/check.js';
import {count} from '../../text/phrases.js';
import {cardNumberIn, leadersLine} from '../../wording/verdicts.js';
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
import type {SceneProps} from './play.js';

function CheckPrompt({field}: {readonly field: Field}): ReactNode {
	const {store} = useServices();
	return (
		<Box>
			<Text {...theme.strong}>Check card number: </Text>
			<TextField
				field={field}
				width={8}
				onSubmit={text => {
					store.send({type: 'check', card: cardNumberIn(text)});
				}}
			/>
		</Box>
	);
}

/** For a projector: the call as large as it will go, over the board of all that has been called. */
export function HostScreen({scene, field, size: {width, height}}: SceneProps): ReactNode {
	const {game: {match}, panel, showsLeaders} = scene;
	const {round} = match;
	const set = setOf(round.setup);
	const {deck} = round.setup;
	const leaders = useMemo(() => showsLeaders && set ? leadersLine(leadersOf(set, round), Math.floor(width / 9)) : '', [showsLeaders, set, round, width]);
	const status = [...statusOf(scene, width, 3), ...(leaders ? fit(leaders, width - 24, 3).map(text => ({text, style: theme.strong})) : [])];
	const statusRows = Math.max(status.length, 2);
	const rows = height - statusRows;

	const headline = headlineOf(scene);
	const half = Math.floor(rows / 2);
	// A ball from the host's own cage is typed with the board in view.
	const {view: Board, leastBoard, step, isKept} = {
		numbers: {
			view: BallBoard, leastBoard: boardRows(round), step: boardRows(round), isKept: true,
		},
		words: {
			view: WordBoard, leastBoard: 2, step: 1, isKept: false,
		},
	}[gameOf(deck).faces];
	const wantedBoard = Math.max(1, Math.floor((half - border) / step)) * step;
	const board = clamp(rows - border - 1 - leastStage(headline, stageWidth(width, deck.shape)), leastBoard, wantedBoard);

	const isOverStage = panel === 'spot' && isKept;
	const room = {width, height: rows - shortTop - (isOverStage ? board + border : 0)};
	const content = panelFor(scene, field, room);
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
			<StatusBar scene={scene} lines={status} size={{width, height: statusRows}}>
				{panel === 'check' ? <CheckPrompt field={field}/> : undefined}
			</StatusBar>
		</>
	);
}
