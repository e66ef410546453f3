import {Text} from 'ink';
import type {ReactNode} from 'react';
import {allWinners, type Match} from '../../engine/match.js';
import type {Round} from '../../engine/round.js';
import {prizeOf, type Winner} from '../../engine/winners.js';
import {ordinal} from '../../text/phrases.js';
import {centre, truncate, widthOf} from '../../text/width.js';
import {roundName, shortRoundName, winnerName} from '../../wording/winners.js';
import {chip, paint} from '../draw/paint.js';
import {useTheme} from '../theme.js';

/** What the room is playing for. */
export function PrizeLine({round, width}: {readonly round: Round; readonly width: number}): ReactNode {
	const theme = useTheme();
	const prize = prizeOf(round, round);
	const head = `${paint(theme.quiet, roundName(round.setup))}   ${paint(theme.strong, truncate(round.goal.title, 20))}`;
	return <Text>{centre(prize ? `${head}   ${chip(theme.gold, truncate(`Prize: ${prize}`, width - widthOf(head) - 7))}` : head, width)}</Text>;
}

/** The latest winners, as many as fit. */
export function WinnersLine({match, width}: {readonly match: Match; readonly width: number}): ReactNode {
	const theme = useTheme();
	const head = paint({...theme.call, bold: true}, '★ Winners ');
	const entryOf = ({round, title, place, ...winner}: Winner): string => {
		const what = [round !== match.round.setup.number && shortRoundName(match.round.setup, round), title, place > 1 && ordinal(place)].filter(Boolean).join(', ');
		return `${paint(theme.strong, winnerName(winner))} ${paint(theme.quiet, what)}`;
	};

	const entries = allWinners(match).slice(-8).map(winner => entryOf(winner));
	const room = width - widthOf(head) - 3;
	const lines = entries.map((_, first) => entries.slice(first).join(paint(theme.faint, '  ·  ')));
	return <Text>{entries.length > 0 ? centre(`${head} ${lines.find(line => widthOf(line) <= room) ?? truncate(lines.at(-1) ?? '', room)}`, width) : ' '}</Text>;
}
