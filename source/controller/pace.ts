import type {Match} from '../engine/match.js';

/** Seconds between calls. */
export const defaultPace = 10;

const paces = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300];

export function paceOf({pace}: Match): number {
	return pace ?? defaultPace;
}

export function faster(seconds: number): number {
	return paces.findLast(pace => pace < seconds) ?? seconds;
}

export function slower(seconds: number): number {
	return paces.find(pace => pace > seconds) ?? seconds;
}
