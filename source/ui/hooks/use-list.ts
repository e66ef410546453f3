import {useApp} from 'ink';
import {useEffect} from 'react';
import type {DeckRequest} from '../../lists/load-deck.js';
import {
	canRetry, deckOf, requestOf, type Wizard,
} from '../../wizard/wizard.js';
import {useServices} from '../services.js';

/** Loads the list that the wizard wants. At mount that is the default one, and no question waits for it. */
export function useList(wizard: Wizard | undefined): void {
	const {loadDeck, dispatch} = useServices();
	const {exit} = useApp();
	const request = wizard && !deckOf(wizard) ? requestOf(wizard) : undefined;
	const {source, column} = request ?? {};
	const isWanted = request !== undefined;
	const isFatal = !wizard || !canRetry(wizard);

	useEffect(() => {
		let isCurrent = true;
		async function load(request: DeckRequest): Promise<void> {
			try {
				const loaded = await loadDeck(request);
				if (isCurrent) {
					dispatch({type: 'listLoaded', request, loaded});
				}
			} catch (error) {
				if (isCurrent && isFatal) {
					exit(error);
				} else if (isCurrent) {
					dispatch({type: 'listFailed', error});
				}
			}
		}

		if (isWanted) {
			void load({source, column});
		}

		return () => {
			isCurrent = false;
		};
	}, [isWanted, isFatal, source, column, loadDeck, dispatch, exit]);
}
