import {gameOf} from '../../engine/games/index.js';
import type {QuestionId} from '../../wizard/draft.js';
import {questionOf} from '../../wizard/wizard.js';
import type {Panel, Scene, State} from '../state.js';

/** What the keyboard is being used for. */
export type Mode = Panel | 'choosing' | 'typing' | 'listing' | 'adjusting' | 'mending' | 'waiting' | 'calling' | 'claiming' | 'won' | 'over' | 'hosting';

/** The mode under any open panel. */
export function gameMode({game: {match: {round: {setup, phase}}}}: Scene): Mode {
	return ({host: 'hosting', play: phase.kind} as const)[setup.mode.kind];
}

export function modeOf({wizard, scene, isAdjusting}: State): Mode {
	if (scene && !wizard) {
		return scene.panel ?? gameMode(scene);
	}

	const question = wizard && questionOf(wizard);
	if (Boolean(isAdjusting && !wizard?.aside) || !question) {
		return isAdjusting ? 'adjusting' : 'waiting';
	}

	const own: Partial<Record<QuestionId, Mode>> = {typed: 'listing', reading: 'mending'};
	return own[question.id] ?? (question.choices ? 'choosing' : 'typing');
}

const searchKeys = {words: /^[\p{L}\p{N}]$/u, numbers: /^\d$/};

/** Whether a key starts the search, because the players make the calls. A room's players have their phones for that. */
export function startsSearch({game: {match: {round: {setup}}}}: Scene, key: string): boolean {
	return setup.calling === 'spotted' && setup.mode.kind === 'play' && searchKeys[gameOf(setup.deck).faces].test(key);
}
