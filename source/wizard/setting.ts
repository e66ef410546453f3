import type {AsideId} from './draft.js';
import type {Options} from './options.js';
import type {Wizard} from './state.js';

/** Choosing one with an `aside` asks for its text. */
export type Alternative = {readonly label: string; readonly hint?: string; readonly isChosen: boolean; readonly change?: Partial<Options>; readonly aside?: AsideId};

/** A row of a form, such as "More options". */
export type Setting = {readonly name: string; readonly alternatives: readonly Alternative[]};

export type Entry<Value> = readonly [value: Value, label: string, hint?: string];

export function setting<Value>(name: string, current: Value, entries: ReadonlyArray<Entry<Value>>, change: (value: Value) => Partial<Options>): Setting {
	return {
		name, alternatives: entries.map(([value, label, hint]) => ({
			label, hint, isChosen: value === current, change: change(value),
		})),
	};
}

export function switchSetting(name: string, isOn: boolean | undefined, hint: string, change: (isOn: boolean) => Partial<Options>): Setting {
	return setting<boolean>(name, isOn ?? false, [[false, 'off', hint], [true, 'on', hint]], change);
}

type Typed = {readonly aside: AsideId; readonly text: string | undefined; readonly none: string; readonly hint: string; readonly clear: Partial<Options>};

export function typedSetting(name: string, {aside, text = '', none, hint, clear}: Typed): Setting {
	return {
		name, alternatives: [{
			label: none, hint, isChosen: text === '', change: clear,
		}, {
			label: text || 'type it...', hint, isChosen: text !== '', aside,
		}],
	};
}

export function adjust(wizard: Wizard, {change, aside}: Pick<Alternative, 'change' | 'aside'>): Wizard {
	return {
		...wizard, options: {...wizard.options, ...change}, aside, error: undefined,
	};
}
