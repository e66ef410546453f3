import {isHosted} from '../../engine/round.js';
import {questionOf} from '../../wizard/wizard.js';
import type {Panel, State, Table} from '../state.js';

/** What the keyboard is being used for. */
export type Mode = Panel | 'choosing' | 'typing' | 'waiting' | 'calling' | 'claiming' | 'ended' | 'hosting';

/** The mode under any open panel. */
function gameMode({match: {round}}: Table): Mode {
	if (isHosted(round)) {
		return 'hosting';
	}

	if (round.isOver) {
		return 'ended';
	}

	return round.asking === undefined ? 'calling' : 'claiming';
}

export function modeOf({wizard, table}: State): Mode {
	if (table && !wizard) {
		return table.panel ?? gameMode(table);
	}

	const question = wizard && questionOf(wizard);
	if (!question) {
		return 'waiting';
	}

	return question.choices ? 'choosing' : 'typing';
}
