import type {Start, Store} from '../controller/store.js';
import type {Effects} from './effects.js';
import type {Options} from './options.js';
import type {Wizard} from './wizard.js';

/** What a front end is started with. */
export type Launch = {
	readonly opening: Wizard | Start;
	readonly options: Options;
	readonly store: Store;
	readonly effects: Effects;
	readonly notice?: string;
};
