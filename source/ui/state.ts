import type {Game} from '../controller/store.js';
import type {Verdict} from '../engine/sets/check.js';
import type {Options} from '../wizard/options.js';
import type {Wizard} from '../wizard/wizard.js';

/** Something that is open over the game. Each one holds the timer. */
export type Panel = 'help' | 'calls' | 'card' | 'result' | 'spot' | 'check' | 'verdict' | 'goal' | 'restart';

export type Toggle = 'showsOdds' | 'showsLeaders';

/** The game, and how it is being looked at. */
export type Scene = Readonly<Record<Toggle, boolean>> & {
	readonly game: Game;
	readonly panel?: Panel;
	readonly verdict?: Verdict;
	/** The seat whose card is shown large. */
	readonly focus: number;
	/** What the last key did. */
	readonly news: readonly string[];
	/** Shown until the next move. */
	readonly notice?: string;
};

/** The answer in the making. It lives here, so that it outlasts a window that is too small to show it. */
export type Field = {
	/** Changes whenever the field starts afresh. */
	readonly id: number;
	readonly text: string;
	/** The highlighted choice, once it has been moved. */
	readonly cursor?: number;
};

export type State = {
	readonly options: Options;
	/** When playing again there is a scene too, to go back to. */
	readonly wizard?: Wizard;
	readonly scene?: Scene;
	readonly field: Field;
	/** From the start of the program, for its first screen. */
	readonly notice?: string;
};
