import type {GameEvent} from '../controller/commands.js';
import type {Game} from '../controller/store.js';
import type {Card} from '../engine/card.js';
import type {Round} from '../engine/round.js';
import type {Seat} from '../engine/seat.js';
import type {Line} from './lines.js';

/** What a command did. `before` is the round as it was. */
export type Change = {readonly game: Game; readonly events: readonly GameEvent[]; readonly before: Round | undefined};

/** All that differs between what is printed to be seen, and to be heard. */
export type Voice = {
	/** The last touch to every line. */
	readonly finish: (line: Line, round: Round) => Line[];
	readonly seconds: (amount: number) => string;
	readonly claim: (round: Round) => Line | undefined;
	readonly playAgain: string;
	/** Where a round stands, at its start and on resuming. */
	readonly position: (round: Round) => Line[];
	readonly undone: (change: Change) => Line[];
	/** The cards after a move. */
	readonly moved: (change: Change) => Line[];
	readonly winner: (round: Round, seat: Seat) => Line[];
	readonly checked: (round: Round, card: Card) => Line[];
};
