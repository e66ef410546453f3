/** For `memo`, where some props are small values that are made afresh on each render. A call changes little of the screen. */
export function isAlike<Props extends Record<string, unknown>>(before: Props, after: Props): boolean {
	const keys = Object.keys(after);
	return keys.length === Object.keys(before).length
		&& keys.every(key => before[key] === after[key] || JSON.stringify(before[key]) === JSON.stringify(after[key]));
}
