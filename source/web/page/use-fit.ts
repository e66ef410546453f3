import type {RefObject} from 'preact';
import {useLayoutEffect, useRef} from 'preact/hooks';

/** Runs `fit` before the element is painted, and again when its size or `content` changes. */
export function useFit<Kind extends HTMLElement>(fit: (element: HTMLElement) => void, content: string): RefObject<Kind | null> {
	const reference = useRef<Kind>(null);
	useLayoutEffect(() => {
		const element = reference.current;
		if (!element) {
			return undefined;
		}

		const observer = new ResizeObserver(() => {
			fit(element);
		});
		// An observer always hears once of the size that it begins with.
		observer.observe(element);
		return () => {
			observer.disconnect();
		};
	}, [fit, content]);
	return reference;
}
