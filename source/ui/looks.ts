import {isItem, type Card, type Item} from '../engine/card.js';
import type {Standing} from '../engine/standing.js';

/** `fresh` was found on the latest call. `needed` is what a checked card still lacks. */
export type Look = 'open' | 'blank' | 'free' | 'found' | 'fresh' | 'win' | 'missed' | 'needed';

type Marks = Pick<Standing, 'completed'> & {
	readonly card: Card;
	readonly marked: Pick<ReadonlySet<Item>, 'has'>;
	readonly latest: Item | undefined;
	readonly missed?: readonly Item[];
	readonly needed?: readonly Item[];
};

export function looksOf({card, marked, completed, latest, missed = [], needed = []}: Marks): Look[] {
	const winning = new Set(completed.flatMap(({cells}) => cells));
	return card.map((cell, position) => {
		if (cell !== 'blank' && winning.has(position)) {
			return 'win';
		}

		if (!isItem(cell)) {
			return cell;
		}

		if (marked.has(cell)) {
			return cell === latest ? 'fresh' : 'found';
		}

		return missed.includes(cell) ? 'missed' : (needed.includes(cell) ? 'needed' : 'open');
	});
}
