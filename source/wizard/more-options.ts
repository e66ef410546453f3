import {range} from '../engine/arrays.js';
import {itemsPerCard, square} from '../engine/card.js';
import {maxPlayers} from '../engine/match.js';
import {
	fixedDeckIn, gameIn, needsList, playersIn, taskIn,
} from './draft.js';
import {cluesSetting} from './mending.js';
import {goalProblem} from './questions/goals.js';
import {rulesIn} from './rules.js';
import {setting, type Entry, type Setting} from './setting.js';
import type {Wizard} from './state.js';

/** A number from the command line is among the choices too. */
const including = (values: readonly number[], current = 0): number[] => [...new Set([...values, current])].filter(Boolean).sort((a, b) => a - b);

function cardSettings(wizard: Wizard): Setting[] {
	const {options: {shape, pool}, loaded} = wizard;
	const total = fixedDeckIn(wizard)?.items.length ?? loaded?.list.items.length ?? Infinity;
	const isPossible = (size: number, isFree: boolean): boolean => (!isFree || size % 2 === 1)
		&& itemsPerCard(square(size, isFree)) <= Math.min(total, pool ?? total)
		&& !goalProblem({...wizard, options: {...wizard.options, shape: square(size, isFree)}});
	const sizes = [5, 4, 3].filter(size => isPossible(size, false) || isPossible(size, true));
	const centres: Array<Entry<boolean>> = [[false, 'no'], [true, 'yes', 'the middle cell starts marked']];
	const pools = including([30, 50, 75, 150].filter(size => size < total && total < Infinity), pool).map((size): Entry<number> => [size, String(size), 'fewer items make a shorter game']);
	return [
		setting('Size', shape.rows, sizes.map(size => [size, `${size}×${size}`]), size => ({shape: square(size, isPossible(size, shape.free) ? shape.free : !shape.free)})),
		setting('Free centre', shape.free, centres.filter(([isFree]) => isPossible(shape.rows, isFree)), isFree => ({shape: square(shape.rows, isFree)})),
		...(needsList(wizard) ? [setting<number | undefined>('Pool', pool, [[undefined, 'the whole list'], ...pools], pool => ({pool})), cluesSetting(wizard)] : []),
	];
}

function playSettings(wizard: Wizard): Setting[] {
	const {marking, calling, computers} = rulesIn(wizard);
	const seats = calling === 'none' ? 0 : maxPlayers - playersIn(wizard).length;
	const markings: Array<Entry<typeof marking>> = [
		['auto', 'automatic', 'cells are marked for you'], ['claim', 'claim', 'each player is asked about each call'], ['hand', 'by hand', 'mark your own cells, and shout bingo'],
	];
	return [
		setting('Marking', marking, markings.filter(([value]) => calling !== 'none' || value === 'hand'), marking => ({marking})),
		setting<typeof calling>('Calls', calling, [
			['random', 'random', 'Space draws the next one'], ['spotted', 'spotted', 'type what you really see'], ['none', 'none', 'no caller: marks are taken on trust'],
		], calling => ({calling})),
		setting('Computers', computers, range(seats + 1).map(number => [number, number === 0 ? 'none' : String(number), 'opponents in the free seats']), computers => ({computers})),
	];
}

function callerSettings(wizard: Wizard): Setting[] {
	const {calling, auto = 0} = rulesIn(wizard);
	const paces = calling === 'random' ? including([3, 6, 10, 20, 60], auto) : [];
	return [
		setting<number>('Timer', auto, [[0, 'off'], ...paces.map((pace): Entry<number> => [pace, `${pace} s`, 'between calls'])], auto => ({auto})),
		setting<boolean>('Voice', wizard.options.isSpeaking, [[false, 'off'], [true, 'on', 'calls are read aloud']], isSpeaking => ({isSpeaking})),
	];
}

/** Those that mean something for the game that has been chosen. */
export function settingsOf(wizard: Wizard): Setting[] {
	const task = taskIn(wizard);
	return [
		...(gameIn(wizard) === 'words' ? cardSettings(wizard) : []),
		...(task === 'play' ? playSettings(wizard) : []),
		...(task === 'play' || task === 'host' ? callerSettings(wizard) : []),
	].filter(({alternatives}) => alternatives.length > 0);
}
