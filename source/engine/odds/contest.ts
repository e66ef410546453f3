import type {Shape} from '../card.js';
import type {Deck} from '../deck.js';
import type {GameName} from '../games/index.js';
import type {Goal} from '../goals/goal.js';

/** All that decides how long a game takes. The items' text does not, so this is cheap to send to a thread. */
export type Contest = {
	readonly game: GameName;
	readonly shape: Shape;
	readonly items: number;
	readonly goal: Goal;
	readonly cards: number;
	/** Whether each card comes from a deal of its own, as on screen, and not from printed strips. */
	readonly isDealtApart: boolean;
};

export function contestOf({game, shape, items}: Deck, goal: Goal, cards: number, isDealtApart = false): Contest {
	return {
		game, shape, items: items.length, goal, cards, isDealtApart,
	};
}
