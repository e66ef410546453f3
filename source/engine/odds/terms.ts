/* eslint-disable no-bitwise -- a set of cells is a bit mask here, so that unions are cheap */
import {sum} from '../arrays.js';
import {cellCount, isFree, type Shape} from '../card.js';
import type {Group} from '../games/game.js';
import type {Goal} from '../goals/goal.js';

// Past this much work, simulating is quicker.
const maxSteps = 3_000_000;
const maxUnions = 150_000;
const maskBits = 31;

/** Inclusion–exclusion: each union of the goal's forms, with the number of times it counts. */
function signedUnions(forms: readonly number[]): Map<number, number> | undefined {
	const unions = new Map<number, number>();
	let steps = 0;
	const add = (union: number, change: number): void => {
		const times = (unions.get(union) ?? 0) + change;
		if (times === 0) {
			unions.delete(union);
		} else {
			unions.set(union, times);
		}
	};

	for (const form of forms) {
		// Two flat copies, as a pair for each union would cost more than the sum itself.
		const earlier = [...unions.keys()];
		const times = [...unions.values()];
		add(form, 1);
		for (const [index, union] of earlier.entries()) {
			add(union | form, -(times[index] ?? 0));
		}

		steps += earlier.length + 1;
		if (steps > maxSteps || unions.size > maxUnions) {
			return undefined;
		}
	}

	return unions;
}

/**
The inclusion–exclusion terms of a goal, added up by how many cells they need from each group.
The result is a table with an axis for each group, the first varying slowest; undefined if out of reach.
*/
export function termsOf(goal: Goal, shape: Shape, groups: readonly Group[]): Float64Array | undefined {
	const maskOf = (cells: readonly number[]): number => sum(cells.filter(cell => !isFree(shape, cell)).map(cell => 2 ** cell));
	const unions = cellCount(shape) <= maskBits && signedUnions(goal.forms.map(form => maskOf(form.cells)));
	if (!unions) {
		return undefined;
	}

	const terms = new Float64Array(groups.reduce((size, {cells}) => size * (cells.length + 1), 1));
	for (const [union, times] of unions) {
		const index = groups.reduce((offset, {cells}) => (offset * (cells.length + 1)) + cells.filter(cell => union & (1 << cell)).length, 0);
		terms[index] = (terms[index] ?? 0) + times;
	}

	return terms;
}
