import type {GameEvent} from '../controller/commands.js';
import type {Game} from '../controller/store.js';
import {moveCursor, nextCard, type Direction} from './cursor.js';
import {follow, openScene} from './scene.js';
import type {
	Field, Panel, Scene, State, Toggle,
} from './state.js';
import {freshField, reduceWizard, type WizardAction} from './wizard/reducer.js';

/** What changes the view. What changes the game is a command, and comes back here as `update`. */
export type Action =
	| WizardAction
	| {readonly type: 'update'; readonly game: Game; readonly events: readonly GameEvent[]}
	| {readonly type: 'open'; readonly panel: Panel; readonly text?: string}
	| {readonly type: 'toggle'; readonly toggle: Toggle}
	| {readonly type: 'move'; readonly direction: Direction}
	| {readonly type: 'nextCard'; readonly seats: number; readonly hasAll: boolean}
	| {readonly type: 'show'; readonly changes: Partial<Pick<Scene, 'focus' | 'cursor' | 'showsAll' | 'news' | 'panel' | 'doubted' | 'picked'>>}
	| {readonly type: 'edit'; readonly field: Field}
	| {readonly type: 'close' | 'clear'};

function edited(state: State, field: Field): Field {
	const {text, isSpent} = state.field;
	return isSpent && field.text.length > text.length && field.text.startsWith(text) ? freshField(state, field.text.slice(text.length)) : field;
}

/** A player's news is about the latest call, and holds until the next. A host's is about the latest key. */
const cleared = ({game: {match: {round}}}: Scene): Partial<Scene> => round.setup.mode.kind === 'host' ? {news: [], ...(round.moveCount > 0 && {notice: undefined})} : {};

export function reduce(state: State, action: Action): State {
	const {wizard, scene} = state;
	const inScene = (change: (scene: Scene) => Partial<Scene>): State => scene ? {...state, scene: {...scene, ...change(scene)}} : state;
	switch (action.type) {
		case 'update': {
			const {game, events} = action;
			const next = follow(scene ?? openScene(game), game, events);
			return {
				...state, scene: next, wizard: events.some(({type}) => type === 'opened') ? undefined : wizard, field: next.panel === scene?.panel ? state.field : freshField(state),
			};
		}

		case 'open': {
			return {...inScene(shown => ({panel: action.panel, ...cleared(shown)})), field: freshField(state, action.text)};
		}

		case 'close': {
			return inScene(() => ({panel: undefined}));
		}

		case 'toggle': {
			return inScene(shown => ({[action.toggle]: !shown[action.toggle], ...cleared(shown)}));
		}

		case 'move': {
			return inScene(shown => moveCursor(shown, action.direction));
		}

		case 'nextCard': {
			return inScene(shown => nextCard(shown, action.seats, action.hasAll));
		}

		case 'show': {
			return inScene(() => action.changes);
		}

		case 'edit': {
			// The text widget takes Ctrl+U for a "u". By then the field has been cleared, and that edit is stale.
			return action.field.id === state.field.id ? {...state, field: edited(state, action.field)} : state;
		}

		case 'clear': {
			return {...state, field: freshField(state)};
		}

		default: {
			return reduceWizard(state, action);
		}
	}
}
