import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {gameOf} from '../../engine/games/index.js';
import type {Size} from '../../terminal/use-window-size.js';
import {figure} from '../../text/phrases.js';
import {centre, truncate} from '../../text/width.js';
import type {Play} from '../../web/known.js';
import type {Seated, Visit, VisitState} from '../../web/join/visit.js';
import {prizeLine} from '../../web/join/wording.js';
import {Footer} from '../components/footer.js';
import {Header} from '../components/header.js';
import {Lines} from '../components/lines.js';
import {linesOf} from '../components/status-bar.js';
import {paint} from '../draw/paint.js';
import {usualStatusRows} from '../layout/play.js';
import {useTheme} from '../theme.js';
import {hintsIn} from './keys.js';
import {SeatPanel} from './panels.js';
import {NumberStage, WordStage} from './stages.js';
import {statusOf} from './status.js';
import {useSeatKeys} from './use-seat-keys.js';

type Props = {readonly state: Seated & VisitState; readonly visit: Visit; readonly window: Size};

const classicHeight = 24;

const stages = {words: WordStage, numbers: NumberStage};

function SeatHeader({play: {table, callCount}, width}: {readonly play: Play; readonly width: number}): ReactNode {
	const {title, round, roundName, goal, calling, total} = table;
	return (
		<Header
			width={width}
			context={[title, (round > 1 || goal.prize) && roundName].filter(Boolean).join(' · ')}
			subject={goal.stages > 1 ? `${goal.title}, ${goal.stage} of ${goal.stages}` : goal.title}
			progress={calling === 'none' ? 'No caller' : `Call ${callCount} of ${figure(total)}`}
		/>
	);
}

export function SeatScreen({state, visit, window: {width, height}}: Props): ReactNode {
	const theme = useTheme();
	const {seat, isConnected} = state;
	const {onPick, ...outlook} = useSeatKeys(visit, seat, isConnected);
	const {panel, cursor} = outlook;
	const {prize} = seat.play.table.goal;
	const {faces} = gameOf(seat.deck);
	const Stage = stages[faces];
	// In the classic window, one more row gives a card of words its gutters.
	const statusRows = faces === 'words' && height - Number(prize !== '') === classicHeight ? 1 : usualStatusRows;
	const room = {width, height: height - 2 - statusRows};
	const status = statusOf(state, outlook, statusRows, theme).map(message => centre(linesOf(message, {width: width - 2, height: 1})[0] ?? '', width));
	return (
		<>
			<SeatHeader play={seat.play} width={width}/>
			<Box flexDirection='column' flexShrink={0} overflowY='hidden' {...room}>
				{prize ? <Text>{centre(paint({...theme.call, bold: true}, truncate(`★ ${prizeLine(prize)}`, width - 2)), width)}</Text> : null}
				<Stage seat={seat} cursor={cursor} size={{width, height: room.height - Number(prize !== '')}} onPick={onPick}/>
				{panel ? <SeatPanel panel={panel} seat={seat} room={room}/> : null}
			</Box>
			<Lines lines={status}/>
			<Footer hints={hintsIn(panel ? 'reading' : 'playing', seat)} width={width}/>
		</>
	);
}
