import type {Shape} from '../engine/card.js';
import type {Marking} from '../engine/games/game.js';
import type {GameName} from '../engine/games/index.js';
import type {GoalChoice} from '../engine/goals/choose.js';

/** The command line, checked. What is undefined is left for the wizard. */
export type Options = {
	readonly game?: GameName;
	readonly players?: readonly string[];
	readonly goal?: GoalChoice;
	readonly marking?: Marking;
	readonly seed: string;
	readonly items?: string;
	readonly column?: string;
	readonly clues?: string;
	readonly pool?: number;
	/** Of a word game's cards. */
	readonly shape: Shape;
	readonly auto?: number;
	readonly isSpeaking: boolean;
	readonly isOffline: boolean;
	readonly isPlain: boolean;
};
