import type {Key} from 'ink';
import type {State, Scene} from '../state.js';
import {modeOf, type Mode} from './modes.js';
import {keymap, type Binding, type Intent} from './keymap.js';

/** A key as the keymap spells it. */
export function keyName(input: string, key: Key): string {
	const named = {
		enter: key.return, esc: key.escape, tab: key.tab, space: input === ' ', [`ctrl+${input}`]: key.ctrl,
	};
	return Object.entries(named).find(([, isPressed]) => isPressed)?.[0] ?? input.toLowerCase();
}

export function bindingsIn(modes: readonly Mode[], scene: Scene | undefined, width: number): Binding[] {
	return keymap.filter(binding => binding.modes.some(mode => modes.includes(mode)) && (!scene || (binding.when?.(scene, width) ?? true)));
}

export type Hint = {readonly key: string; readonly label: string};

export function hintsFor(state: State, width: number): Hint[] {
	const isAtStart = state.wizard?.done === 0 && !state.scene;
	return bindingsIn([modeOf(state)], state.scene, width).flatMap(({keys: [key], label}) => key && label && !(isAtStart && key === 'esc') ? [{key, label}] : []);
}

export function intentOf(state: State, key: string, width: number): Intent | undefined {
	const action = bindingsIn([modeOf(state)], state.scene, width).find(({keys}) => keys.includes(key))?.action;
	return typeof action === 'function' ? state.scene && action(key, state.scene) : action;
}
