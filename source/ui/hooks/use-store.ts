import {useLayoutEffect} from 'react';
import {isFromRoom, type GameEvent} from '../../controller/commands.js';
import type {Listener, Store} from '../../controller/store.js';
import {startOf} from '../../wizard/wizard.js';
import {useServices} from '../services.js';
import type {State} from '../state.js';

const gathering = 50;

/** A thousand phones may all act at once, and a frame for each would keep them waiting. */
function subscribeCalmly(store: Store, listener: Listener): () => void {
	let gathered: GameEvent[] = [];
	let cancel: (() => void) | undefined;
	function release(): void {
		const [game, events] = [store.current(), gathered];
		cancel?.();
		[gathered, cancel] = [[], undefined];
		if (game && events.length > 0) {
			listener(game, events);
		}
	}

	const unsubscribe = store.subscribe((game, events) => {
		if (isFromRoom(events)) {
			gathered.push(...events);
			cancel ??= store.clock.after(gathering, release);
		} else {
			release();
			listener(game, events);
		}
	});
	return () => {
		cancel?.();
		unsubscribe();
	};
}

/** Joins the view to the store. These are layout effects, so that the frame in between is never painted. */
export function useStore({wizard}: State, isCovered: boolean): void {
	const {store, dispatch} = useServices();

	useLayoutEffect(() => subscribeCalmly(store, (game, events) => {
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
