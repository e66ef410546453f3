import {useLayoutEffect} from 'react';
import {startOf} from '../../wizard/wizard.js';
import {useServices} from '../services.js';
import type {State} from '../state.js';

/** Joins the view to the store. These are layout effects, so that the frame in between is never painted. */
export function useStore({wizard}: State, isCovered: boolean): void {
	const {store, dispatch} = useServices();

	useLayoutEffect(() => store.subscribe((game, events) => {
		dispatch({type: 'update', game, events});
	}), [store, dispatch]);

	useLayoutEffect(() => {
		const start = wizard && startOf(wizard);
		if (start) {
			store.open(start);
		}
	}, [store, wizard]);

	useLayoutEffect(() => {
		if (isCovered !== store.current()?.isHeld) {
			store.send({type: 'hold', isHeld: isCovered});
		}
	}, [store, isCovered]);
}
