import type {Effects} from '../wizard/effects.js';
import {reduce, type Action} from './reducer.js';
import type {State} from './state.js';

export type Store = {
	readonly getState: () => State;
	readonly dispatch: (action: Action) => void;
	readonly subscribe: (listener: () => void) => () => void;
};

/** Runs the reducer outside React, because a move must be saved before it is drawn, and Ink draws before any effect runs. */
export function createStore(initial: State, save: Effects['save']): Store {
	const listeners = new Set<() => void>();
	const saved = (next: State, before?: State): State =>
		next.table && next.table.match !== before?.table?.match ? {...next, warning: save(next.table.match, next.table.origin)} : next;
	let state = saved(initial);
	return {
		getState: () => state,
		dispatch(action) {
			state = saved(reduce(state, action), state);
			for (const listener of listeners) {
				listener();
			}
		},
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
	};
}
