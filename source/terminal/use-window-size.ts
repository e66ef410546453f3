import process from 'node:process';
import {useSyncExternalStore} from 'react';

export type Size = {readonly width: number; readonly height: number};

function subscribe(onResize: () => void): () => void {
	process.stdout.on('resize', onResize);
	return () => process.stdout.off('resize', onResize);
}

/** Ink does not render components again on a resize. A terminal that reports no size gets the classic one. */
export function useWindowSize(): Size {
	const width = useSyncExternalStore(subscribe, () => process.stdout.columns || 80);
	const height = useSyncExternalStore(subscribe, () => process.stdout.rows || 24);
	return {width, height};
}
