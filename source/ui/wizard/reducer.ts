import type {QuestionId, Surroundings} from '../../wizard/draft.js';
import {addLines, dropLine} from '../../wizard/typing.js';
import {answer, goBack} from '../../wizard/answering.js';
import {playAgain, questionOf, type Wizard} from '../../wizard/wizard.js';
import type {Field, State} from '../state.js';

export type WizardAction =
	| {readonly type: 'answer' | 'paste'; readonly text: string}
	/** For what has come of slow work, and for "More options". */
	| {readonly type: 'advance'; readonly change: (wizard: Wizard) => Wizard}
	| {readonly type: 'playAgain'; readonly known?: Partial<Surroundings>}
	| {readonly type: 'back' | 'toggleOptions' | 'editLastLine'};

export function freshField({field}: State, text = ''): Field {
	return {id: field.id + 1, text};
}

// These come back ready to be mended. Any other answer is offered as the default, and typing replaces it.
const mended = new Set<QuestionId>(['source', 'setList', 'correction', 'programme', 'sold', 'instructions', 'freeText']);

function withWizard(state: State, wizard: Wizard): State {
	const question = questionOf(wizard);
	const isSameQuestion = question?.id === (state.wizard && questionOf(state.wizard))?.id;
	return {...state, wizard, field: isSameQuestion ? state.field : freshField(state, question && mended.has(question.id) ? question.initial : '')};
}

export function reduceWizard(state: State, action: WizardAction): State {
	const {wizard, scene, field} = state;
	if (action.type === 'playAgain' && scene) {
		const {match, isTimed, isSpeaking} = scene.game;
		return withWizard(state, playAgain({...state.options, auto: isTimed ? match.pace : undefined, isSpeaking}, match, {...action.known, isFull: true}));
	}

	if (!wizard) {
		return state;
	}

	switch (action.type) {
		case 'answer': {
			const isItem = questionOf(wizard)?.id === 'typed' && action.text.trim() !== '';
			return isItem ? {...state, wizard: addLines(wizard, action.text), field: freshField(state)} : withWizard(state, answer(wizard, action.text));
		}

		case 'paste': {
			return {...state, wizard: addLines(wizard, field.text + action.text), field: freshField(state)};
		}

		case 'editLastLine': {
			return {...state, wizard: dropLine(wizard), field: freshField(state, wizard.lines.at(-1)?.replaceAll('\t', ' '))};
		}

		case 'advance': {
			return withWizard(state, action.change(wizard));
		}

		case 'toggleOptions': {
			// The choices may have changed with the options.
			return {
				...state, isAdjusting: !state.isAdjusting, heldText: field.text, field: freshField(state, state.isAdjusting ? state.heldText : ''),
			};
		}

		default: {
			return wizard.done === 0 && !wizard.aside && scene ? {...state, wizard: undefined} : withWizard(state, goBack(wizard));
		}
	}
}
