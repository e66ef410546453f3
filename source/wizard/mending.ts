import {separatorName} from '../lists/reading.js';
import type {List} from '../lists/read.js';
import {setting, type Entry, type Setting} from './setting.js';
import type {Wizard} from './state.js';

/** The clues are chosen among "More options" too. */
export function cluesSetting({options, loaded}: Wizard): Setting {
	const {alternatives: {columns = [], pairs} = {}, reading} = loaded?.list ?? {};
	const isWhole = pairs !== undefined && columns.length === 1;
	const others = isWhole ? [{value: '2', label: 'the second part'}] : columns.filter(({value}) => value !== reading?.column && reading?.column !== 'all' && !value.includes('.'));
	const entries = others.map(({value, label}): Entry<string> => [value, label, 'the caller gives these, and cards hold the answers']);
	const current = loaded?.request.clues === options.clues ? reading?.clues : options.clues;
	const none: Entry<undefined> = [undefined, 'none', entries.length > 0 ? undefined : 'clues need a list with two columns'];
	return setting<string | undefined>('Clues', current, [none, ...entries], clues => ({clues, column: reading?.column}));
}

function columnSetting({options}: Wizard, {alternatives: {columns, groups, pairs}, reading}: List, isCurrent: boolean): Setting {
	const hasWhole = pairs !== undefined && pairs !== options.separator;
	const parts = hasWhole && columns.length === 1 ? [{value: '1', label: 'the first part'}, {value: '2', label: 'the second part'}] : columns;
	const choices = [...groups, ...(parts.length > 1 ? parts : []), ...(parts.length > 1 && groups.length === 0 ? [{value: 'all', label: 'every cell'}] : [])];
	const entries = choices.map(({value, label}): Entry<string> => [value, label]);
	const isGuessed = isCurrent && !choices.some(({value}) => value === options.column) && !(hasWhole && options.column === undefined);
	const whole: Entry<undefined> = [undefined, 'the whole line', 'these look like pairs, which can be split'];
	return setting<string | undefined>('Column', isGuessed ? reading.column : options.column, hasWhole ? [whole, ...entries] : entries, column =>
		({column, clues: column === undefined || column === 'all' || column === options.clues ? undefined : options.clues}));
}

/** The guesses about a list that could have gone another way. */
export function readingSettings(wizard: Wizard): Setting[] {
	const {options, loaded} = wizard;
	if (!loaded) {
		return [];
	}

	const {reading, alternatives: {separators, encodings, pairs}} = loaded.list;
	const partings = [...new Set(['', ...separators, pairs ?? '', reading.separator ?? ''])];
	const headers: Array<Entry<boolean>> = [[true, 'yes', 'the first row names the columns'], [false, 'no', 'the first row is an item']];
	return [
		columnSetting(wizard, loaded.list, loaded.request.column === options.column),
		cluesSetting(wizard),
		setting('Header', options.hasHeader ?? reading.hasHeader ?? false, reading.hasHeader === undefined ? [] : headers, hasHeader => ({hasHeader})),
		setting('Separator', options.separator ?? reading.separator ?? '', partings.map(separator => [separator, separatorName(separator)]), separator =>
			({separator, column: undefined, clues: undefined})),
		setting('Encoding', options.encoding ?? reading.encoding ?? '', encodings.map(name => [name, name, 'choose the one in which the letters look right']), encoding => ({encoding})),
	].filter(({alternatives}) => alternatives.length > 1);
}
