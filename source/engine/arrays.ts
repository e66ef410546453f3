/** Indexes a list where a miss would be a bug, so that it fails loudly. */
export function at<T>(list: ArrayLike<T>, index: number): T {
	const value = list[index];
	if (value === undefined) {
		throw new RangeError(`No entry ${index} in a list of ${list.length}`);
	}

	return value;
}

export function range(length: number, first = 0): number[] {
	return Array.from({length}, (_, index) => first + index);
}

export function chunk<T>(list: readonly T[], size: number): T[][] {
	return range(Math.ceil(list.length / size)).map(index => list.slice(index * size, (index + 1) * size));
}

export function sum(values: readonly number[]): number {
	return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, least: number, most: number): number {
	return Math.max(least, Math.min(value, most));
}
