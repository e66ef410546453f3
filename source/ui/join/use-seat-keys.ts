import {useApp, useInput} from 'ink';
import {useState} from 'react';
import {isItem} from '../../engine/card.js';
import type {RoomSeat} from '../../web/join/seat.js';
import type {Visit} from '../../web/join/visit.js';
import {markRefusal, shoutRefusal, unheard} from '../../web/join/wording.js';
import type {OnPick} from '../components/card.js';
import {landing, middleCell, stepFrom} from '../cursor.js';
import {useLatest} from '../hooks/use-latest.js';
import {keyName} from '../keys/names.js';
import {
	directions, hasTaps, intentOf, type Panel,
} from './keys.js';

/** How a seat is being looked at. `refusal` is why the last key did nothing. */
export type Outlook = {readonly cursor?: number; readonly panel?: Panel; readonly refusal?: string};

/** A refusal lasts until the next key, or until the game or the connection changes. */
type Held = Outlook & {readonly moment?: string};

/** Carries out what each key asks for. Returns the same for a click on a cell. */
export function useSeatKeys(visit: Visit, seat: RoomSeat, isConnected: boolean): Outlook & {readonly onPick: OnPick} {
	const {exit} = useApp();
	const {deck: {shape}, card, marked, play: {table, callCount}} = seat;
	const [held, setHeld] = useState<Held>({cursor: hasTaps(seat) ? middleCell(shape, card) : undefined});
	const moment = [callCount, table.goal.key, table.phase, isConnected].join(' ');
	const {panel} = held;
	const cursor = held.cursor === undefined ? undefined : landing(shape, card, held.cursor % card.length);

	function mark(position: number | undefined): void {
		const item = card[position ?? card.findIndex(cell => isItem(cell))];
		const refusal = isItem(item) ? markRefusal(seat, item) : undefined;
		if (isItem(item) && position !== undefined && !refusal) {
			visit.mark(position, !marked.has(item));
		}

		setHeld({cursor: position, refusal, moment});
	}

	function shout(): void {
		const refusal = shoutRefusal(seat) ?? (isConnected ? undefined : unheard);
		if (!refusal) {
			visit.shout();
		}

		setHeld({cursor, refusal, moment});
	}

	function move(key: string): void {
		const direction = directions.find(known => known === key);
		setHeld({cursor: cursor === undefined || !direction ? middleCell(shape, card) : stepFrom(shape, card, cursor, direction).cursor});
	}

	const actions = {
		move,
		shout,
		quit() {
			exit();
		},
		mark() {
			mark(cursor);
		},
		close() {
			setHeld({cursor});
		},
	};
	useInput(useLatest((input, key) => {
		const name = keyName(input, key);
		const intent = intentOf(name, panel ? 'reading' : 'playing', seat);
		if (typeof intent === 'object') {
			setHeld({cursor, panel: intent.open});
		} else if (intent) {
			actions[intent](name);
		}
	}));

	const onPick = useLatest((_: number, position: number) => {
		if (!panel) {
			mark(position);
		}
	});
	return {
		cursor, panel, onPick, refusal: held.moment === moment ? held.refusal : undefined,
	};
}
