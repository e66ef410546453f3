import type {DeckRequest, LoadedDeck} from '../lists/load-deck.js';
import type {AsideId, Draft, QuestionId} from './draft.js';
import {questionsOf} from './questions/index.js';

/** The setup as a pure state machine, which every front end drives. */
export type Wizard = Draft & {
	/** How many questions have been answered. */
	readonly done: number;
	readonly loaded?: LoadedDeck & {readonly request: DeckRequest};
	/** How many items the list has, while that is too few for the card. */
	readonly shortOf?: number;
	/** The setting that is being typed. */
	readonly aside?: AsideId;
	/** An answer whose work is under way. */
	readonly pending?: string;
	/** Why the last answer was refused. */
	readonly error?: string;
};

/** Goes back to the first of these questions that is asked. */
export function backTo(wizard: Wizard, ids: readonly QuestionId[], error?: string): Wizard {
	const index = questionsOf(wizard).findIndex(({id}) => ids.includes(id));
	return {...wizard, done: index === -1 ? wizard.done : index, error};
}
