import {useCallback, useLayoutEffect, useRef} from 'react';

/** A function that stays the same from render to render, and calls the latest `handler`. */
export function useLatest<Inputs extends unknown[]>(handler: (...inputs: Inputs) => void): (...inputs: Inputs) => void {
	const latest = useRef(handler);
	useLayoutEffect(() => {
		latest.current = handler;
	});
	return useCallback((...inputs) => {
		latest.current(...inputs);
	}, []);
}
