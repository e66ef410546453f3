import type {Options} from './options.js';
import type {Wizard} from './state.js';

export type Alternative = {readonly label: string; readonly hint?: string; readonly isChosen: boolean; readonly change: Partial<Options>};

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

export function adjust(wizard: Wizard, change: Partial<Options>): Wizard {
	return {...wizard, options: {...wizard.options, ...change}, error: undefined};
}
