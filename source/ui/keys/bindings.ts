import type {Intent} from './intents.js';
import {keymap, type Binding, type Situation} from './keymap.js';
import {
	gameMode, modeOf, startsSearch, type Mode,
} from './modes.js';

const byMode = new Map([...new Set(keymap.flatMap(({modes}) => modes))].map(mode => [mode, keymap.filter(({modes}) => modes.includes(mode))]));

export function bindingsIn(mode: Mode, situation: Situation): Binding[] {
	return byMode.get(mode)?.filter(({when}) => when?.(situation) ?? true) ?? [];
}

/** Whether the search has taken this key, which is then found in the menu. Answers to a question stay where they are. */
function isTaken({keys: [key = '']}: Binding, {state: {scene}}: Situation): boolean {
	return scene !== undefined && startsSearch(scene, key) && !['x', 'y', 'n'].includes(key);
}

/** The keys that the search has taken. */
export function menuBindings(situation: Situation): Binding[] {
	const {scene} = situation.state;
	return scene ? bindingsIn(gameMode(scene), situation).filter(binding => isTaken(binding, situation)) : [];
}

/** The keys that work now. */
export function activeBindings(situation: Situation): Binding[] {
	const {scene, wizard} = situation.state;
	const mode = modeOf(situation.state);
	const bindings = bindingsIn(mode, situation);
	if (mode === 'menu') {
		return [...menuBindings(situation).map(binding => ({...binding, label: undefined})), ...bindings];
	}

	return scene && !scene.panel && !wizard ? bindings.filter(binding => !isTaken(binding, situation)) : bindings;
}

export function intentOf(situation: Situation, key: string): Intent | undefined {
	const {scene, wizard} = situation.state;
	const binding = activeBindings(situation).find(({keys}) => keys.includes(key));
	if (!binding && scene && (scene.panel ?? 'menu') === 'menu' && !wizard && startsSearch(scene, key)) {
		return {type: 'open', panel: 'spot', text: key};
	}

	return typeof binding?.intent === 'function' ? scene && binding.intent(scene, key, situation) : binding?.intent;
}
