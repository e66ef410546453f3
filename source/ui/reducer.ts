import type {GameEvent} from '../controller/commands.js';
import type {Game} from '../controller/store.js';
import type {DeckRequest, LoadedDeck} from '../lists/load-deck.js';
import {
	answer, goBack, listFailed, listLoaded, playAgain, questionOf, type Wizard,
} from '../wizard/wizard.js';
import {follow, openScene} from './scene.js';
import type {
	Field, Panel, Scene, State, Toggle,
} from './state.js';

/** What changes the view. What changes the game is a command, and comes back here as `update`. */
export type Action =
	| {readonly type: 'update'; readonly game: Game; readonly events: readonly GameEvent[]}
	| {readonly type: 'open'; readonly panel: Panel; readonly text?: string}
	| {readonly type: 'toggle'; readonly toggle: Toggle}
	| {readonly type: 'edit'; readonly field: Field}
	| {readonly type: 'answer'; readonly text: string}
	| {readonly type: 'listLoaded'; readonly request: DeckRequest; readonly loaded: LoadedDeck}
	| {readonly type: 'listFailed'; readonly error: unknown}
	| {readonly type: 'close' | 'nextCard' | 'clear' | 'back' | 'playAgain'};

function freshField({field}: State, text = ''): Field {
	return {id: field.id + 1, text};
}

function withWizard(state: State, wizard: Wizard): State {
	const question = questionOf(wizard);
	const isSameQuestion = question?.id === (state.wizard && questionOf(state.wizard))?.id;
	// A path comes back ready to be mended. A name is offered as the default, and typing replaces it.
	return {...state, wizard, field: isSameQuestion ? state.field : freshField(state, question?.id === 'source' ? question.initial : '')};
}

export function reduce(state: State, action: Action): State {
	const {wizard, scene} = state;
	const inWizard = (change: (wizard: Wizard) => Wizard): State => wizard ? withWizard(state, change(wizard)) : state;
	const inScene = (change: (scene: Scene) => Partial<Scene>): State => scene ? {...state, scene: {...scene, ...change(scene)}} : state;
	switch (action.type) {
		case 'update': {
			const {game, events} = action;
			return {...state, wizard: events.some(({type}) => type === 'opened') ? undefined : wizard, scene: follow(scene ?? openScene(game), game, events)};
		}

		case 'open': {
			return {...inScene(() => ({panel: action.panel})), field: freshField(state, action.text)};
		}

		case 'close': {
			return inScene(() => ({panel: undefined}));
		}

		case 'toggle': {
			return inScene(shown => ({[action.toggle]: !shown[action.toggle]}));
		}

		case 'nextCard': {
			return inScene(({focus, game}) => ({focus: (focus + 1) % game.match.round.seats.size}));
		}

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
			return wizard?.done === 0 && scene ? {...state, wizard: undefined} : inWizard(goBack);
		}

		case 'playAgain': {
			return scene ? withWizard(state, playAgain(state.options, scene.game.match)) : state;
		}
	}
}
