import {createHash} from 'node:crypto';
import {uniformInt} from 'pure-rand/distribution/uniformInt';
import {xoroshiro128plusFromState} from 'pure-rand/generator/xoroshiro128plus';
import {at, range} from './arrays.js';

// Printed cards depend on every draw made here. Nothing in this file may change its results.

/** Draws a whole number from 0 up to but not including `bound`, each equally likely. */
export type Random = (bound: number) => number;

type Label = string | number;

export function digest(labels: readonly Label[]): DataView {
	const {buffer, byteOffset, byteLength} = createHash('sha256').update(JSON.stringify(labels)).digest();
	return new DataView(buffer, byteOffset, byteLength);
}

/** Different labels give unrelated streams, so one seed serves cards, calls and later rounds. */
export function createRandom(...labels: Label[]): Random {
	const bytes = digest(labels);
	const generator = xoroshiro128plusFromState(range(4).map(word => bytes.getInt32(word * 4)));
	return bound => uniformInt(generator, 0, bound - 1);
}

/** Draws `count` different numbers below `bound`: a Fisher–Yates shuffle whose cost ignores `bound`. */
export function draw(random: Random, bound: number, count: number): number[] {
	const moved = new Map<number, number>();
	return range(count).map(index => {
		const picked = index + random(bound - index);
		const value = moved.get(picked) ?? picked;
		moved.set(picked, moved.get(index) ?? index);
		return value;
	});
}

export function shuffle<T>(random: Random, list: readonly T[]): T[] {
	const result = [...list];
	for (let index = 0; index < result.length - 1; index++) {
		const picked = index + random(result.length - index);
		const value = at(result, picked);
		result[picked] = at(result, index);
		result[index] = value;
	}

	return result;
}
