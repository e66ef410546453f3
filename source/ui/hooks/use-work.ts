import {isDeepStrictEqual} from 'node:util';
import {useApp} from 'ink';
import {useEffect, useState} from 'react';
import type {DeckRequest} from '../../lists/load-deck.js';
import {
	isPrinting, orderOf, printDone, printFailed,
} from '../../wizard/printing.js';
import {work} from '../../wizard/answering.js';
import {
	canRetry, deckOf, listFailed, listLoaded, requestOf, type Wizard,
} from '../../wizard/wizard.js';
import {useServices} from '../services.js';
import {useLatest} from './use-latest.js';

/** Loads the list that the wizard wants. At mount that is the default one, and no question waits for it. */
export function useList(wizard: Wizard | undefined): void {
	const {loadDeck, dispatch} = useServices();
	const {exit} = useApp();
	const wanted = wizard && !deckOf(wizard) ? requestOf(wizard) : undefined;
	// The wizard makes its request afresh on each render, and only another one should load again.
	const [request, setRequest] = useState(wanted);
	if (!isDeepStrictEqual(request, wanted)) {
		setRequest(wanted);
	}

	const fail = useLatest((error: unknown) => {
		if (wizard && canRetry(wizard, error)) {
			dispatch({type: 'advance', change: asked => listFailed(asked, error)});
		} else {
			exit(error);
		}
	});

	useEffect(() => {
		let isCurrent = true;
		async function load(request: DeckRequest): Promise<void> {
			const [result] = await Promise.allSettled([loadDeck(request)]);
			if (isCurrent && result.status === 'fulfilled') {
				dispatch({type: 'advance', change: asked => listLoaded(asked, request, result.value)});
			} else if (isCurrent && result.status === 'rejected') {
				fail(result.reason);
			}
		}

		if (request) {
			void load(request);
		}

		return () => {
			isCurrent = false;
		};
	}, [request, loadDeck, dispatch, fail]);
}

export function usePendingAnswer(wizard: Wizard | undefined): void {
	const services = useServices();
	const isPending = wizard?.pending !== undefined;
	const start = useLatest(async () => {
		if (wizard) {
			services.dispatch({type: 'advance', change: await work(wizard, services)});
		}
	});

	useEffect(() => {
		if (isPending) {
			start();
		}
	}, [isPending, start]);
}

/** Writes the cards, once the wizard has all that it needs for them. */
export function usePrinting(wizard: Wizard | undefined): void {
	const {print, lookAround, dispatch} = useServices();
	const isReady = wizard !== undefined && isPrinting(wizard) && deckOf(wizard) !== undefined;
	const start = useLatest(async () => {
		const order = wizard && orderOf(wizard);
		try {
			const printed = order && await print(order, wizard.answers.file ?? '');
			const {freeName} = lookAround();
			dispatch({type: 'advance', change: asked => printed ? printDone(asked, printed, freeName) : asked});
		} catch (error) {
			dispatch({type: 'advance', change: asked => printFailed(asked, error)});
		}
	});

	useEffect(() => {
		if (isReady) {
			start();
		}
	}, [isReady, start]);
}
