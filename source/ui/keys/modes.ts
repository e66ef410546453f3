import {questionOf} from '../../wizard/wizard.js';
import type {Panel, State, Scene} from '../state.js';

/** What the keyboard is being used for. */
export type Mode = Panel | 'choosing' | 'typing' | 'waiting' | 'calling' | 'claiming' | 'ended' | 'hosting';

/** The mode under any open panel. */
function gameMode({game: {match: {round: {setup, phase}}}}: Scene): Mode {
	const playing = {
		calling: 'calling', claiming: 'claiming', won: 'calling', over: 'ended',
	} as const;
	return ({host: 'hosting', play: playing[phase.kind]} as const)[setup.mode.kind];
}

export function modeOf({wizard, scene}: State): Mode {
	if (scene && !wizard) {
		return scene.panel ?? gameMode(scene);
	}

	const question = wizard && questionOf(wizard);
	if (!question) {
		return 'waiting';
	}

	return question.choices ? 'choosing' : 'typing';
}
