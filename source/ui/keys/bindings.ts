import type {Key} from 'ink';
import type {Action} from '../reducer.js';
import type {State, Table} from '../state.js';
import {modeOf, type Mode} from './modes.js';
import {keymap, type Binding} from './keymap.js';

/** A key as the key table spells it. */
export function keyName(input: string, key: Key): string {
	const named = {
		enter: key.return, esc: key.escape, tab: key.tab, space: input === ' ', [`ctrl+${input}`]: key.ctrl,
	};
	return Object.entries(named).find(([, isPressed]) => isPressed)?.[0] ?? input.toLowerCase();
}

export function bindingsIn(modes: readonly Mode[], table: Table | undefined, width: number): Binding[] {
	return keymap.filter(binding => binding.modes.some(mode => modes.includes(mode)) && (!table || (binding.when?.(table, width) ?? true)));
}

export type Hint = {readonly key: string; readonly label: string};

export function hintsFor(state: State, width: number): Hint[] {
	const isAtStart = state.wizard?.done === 0 && !state.table;
	return bindingsIn([modeOf(state)], state.table, width).flatMap(({keys: [key], label}) => key && label && !(isAtStart && key === 'esc') ? [{key, label}] : []);
}

export function actionFor(state: State, key: string, width: number): Action | 'quit' | undefined {
	const action = bindingsIn([modeOf(state)], state.table, width).find(({keys}) => keys.includes(key))?.action;
	return typeof action === 'function' ? action(key) : action;
}
