import type {Launch} from '../wizard/launch.js';
import type {DeckRequest, LoadedDeck} from '../lists/load-deck.js';
import {
	answer, goBack, listFailed, listLoaded, playAgain, questionOf, startOf, type Wizard,
} from '../wizard/wizard.js';
import type {Field, State} from './state.js';
import {openTable, reduceTable, type TableAction} from './table-reducer.js';

export type Action =
	| TableAction
	| {readonly type: 'edit'; readonly field: Field}
	| {readonly type: 'answer'; readonly text: string}
	| {readonly type: 'listLoaded'; readonly request: DeckRequest; readonly loaded: LoadedDeck}
	| {readonly type: 'listFailed'; readonly error: unknown}
	| {readonly type: 'clear' | 'back' | 'playAgain'};

export function initialState({opening, options, notice}: Omit<Launch, 'effects'>): State {
	const field = {id: 0, text: ''};
	return 'match' in opening
		? {options, field, table: openTable({...opening, notice: notice ?? opening.notice}, options)}
		: {
			options, field, notice, wizard: opening,
		};
}

function freshField({field}: State, text = ''): Field {
	return {id: field.id + 1, text};
}

/** Moves the wizard on, and into the game when it has all that it needs. */
function withWizard(state: State, wizard: Wizard): State {
	const start = startOf(wizard);
	if (start) {
		return {...state, wizard: undefined, table: openTable(start, state.options, state.table)};
	}

	const question = questionOf(wizard);
	const isSameQuestion = question?.id === (state.wizard && questionOf(state.wizard))?.id;
	// A path comes back ready to be mended. A name is offered as the default, and typing replaces it.
	return {...state, wizard, field: isSameQuestion ? state.field : freshField(state, question?.id === 'source' ? question.initial : '')};
}

export function reduce(state: State, action: Action): State {
	const {wizard, table} = state;
	const inWizard = (change: (wizard: Wizard) => Wizard): State => wizard ? withWizard(state, change(wizard)) : state;
	switch (action.type) {
		case 'edit': {
			// The text widget takes Ctrl+U for a "u". By then the field has been cleared, and that edit is stale.
			return action.field.id === state.field.id ? {...state, field: action.field} : state;
		}

		case 'clear': {
			return {...state, field: freshField(state)};
		}

		case 'answer': {
			return inWizard(asked => answer(asked, action.text));
		}

		case 'listLoaded': {
			return inWizard(asked => listLoaded(asked, action.request, action.loaded));
		}

		case 'listFailed': {
			return inWizard(asked => listFailed(asked, action.error));
		}

		case 'back': {
			return wizard?.done === 0 && table ? {...state, wizard: undefined} : inWizard(goBack);
		}

		case 'playAgain': {
			return table ? withWizard(state, playAgain(state.options, table.match)) : state;
		}

		default: {
			const next = table && reduceTable(table, action);
			return next === table ? state : {...state, table: next, field: action.type === 'open' ? freshField(state, action.text) : state.field};
		}
	}
}
