import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../terminal/use-window-size.js';
import {count} from '../../text/phrases.js';
import {centre} from '../../text/width.js';
import {fit} from '../../text/wrap.js';
import type {RoomSeat} from '../../web/join/seat.js';
import {callLog, goalLine, winnerLog} from '../../web/join/wording.js';
import {chrome, Dialog} from '../components/dialog.js';
import {GoalPicture} from '../components/goal-picture.js';
import {Lines} from '../components/lines.js';
import {Pager} from '../components/pager.js';
import {paint} from '../draw/paint.js';
import {useTheme} from '../theme.js';
import {bindingsIn, type Panel} from './keys.js';

type Props = {readonly seat: RoomSeat; readonly room: Size};

/** In characters. The list is set afresh on every frame, and hundreds of long calls would hold up the keys. */
const longestList = 10_000;

/** The latest first, since the game does not wait for a reader. */
function latestCalls(seat: RoomSeat): string[] {
	let length = 0;
	const lines = callLog(seat).reverse().filter(line => {
		length += line.length;
		return length <= longestList;
	});
	const earlier = seat.play.callCount - lines.length;
	return earlier > 0 ? [...lines, `and ${count(earlier, 'earlier call')}`] : lines;
}

function GoalPanel({seat: {deck: {shape}, goal, play}, room}: Props): ReactNode {
	const width = Math.min(48, room.width - chrome.width);
	const caption = fit(goalLine(play.table), width, 3).map(line => centre(line, width));
	const height = Math.min(room.height - chrome.height, (shape.rows * 2) + caption.length + 2);
	return (
		<Dialog title={goal.title} inner={{width, height}} room={room}>
			<Box flexDirection='column' alignItems='center' justifyContent='center' gap={1} height={height}>
				<GoalPicture goal={goal} shape={shape} size={{width, height: height - caption.length - 1}}/>
				<Lines lines={caption}/>
			</Box>
		</Dialog>
	);
}

/** What opens over the card. */
export function SeatPanel({panel, seat, room}: Props & {readonly panel: Panel}): ReactNode {
	const theme = useTheme();
	if (panel === 'goal') {
		return <GoalPanel seat={seat} room={room}/>;
	}

	const {title, entries} = {
		calls: {title: 'Calls so far', entries: () => latestCalls(seat)},
		winners: {title: 'Winners', entries: () => winnerLog(seat.play.table)},
		help: {title: 'Help', entries: () => bindingsIn('playing', seat).flatMap(({keys: [key = ''], help}) => help ? `${paint(theme.strong, key.padEnd(6))} ${help}` : [])},
	}[panel];
	return <Pager title={title} entries={entries()} room={room}/>;
}
