import type {Effects} from './effects.js';
import type {Options} from './options.js';
import type {Start, Wizard} from './wizard.js';

/** What a front end is started with. */
export type Launch = {
	readonly opening: Wizard | Start;
	readonly options: Options;
	readonly effects: Effects;
	readonly notice?: string;
};
