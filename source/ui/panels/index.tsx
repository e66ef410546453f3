import type {ReactNode} from 'react';
import type {Size} from '../../terminal/use-window-size.js';
import type {Field, Scene} from '../state.js';
import {GoalPanel} from './goal.js';
import {ReadingPanel} from './reading.js';
import {SpotPanel} from './spot.js';
import {VerdictPanel} from './verdict.js';

/** The panel that takes the place of the cards or the board, if one is open. */
export function panelFor(scene: Scene, field: Field, size: Size): ReactNode {
	const {panel, verdict, game: {match: {round}}} = scene;
	switch (panel) {
		case 'help':
		case 'calls':
		case 'card':
		case 'result': {
			return <ReadingPanel scene={scene} size={size}/>;
		}

		case 'spot': {
			return <SpotPanel round={round} field={field} size={size}/>;
		}

		case 'goal': {
			return <GoalPanel round={round} field={field} size={size}/>;
		}

		case 'verdict': {
			return verdict && <VerdictPanel verdict={verdict} round={round} size={size}/>;
		}

		case 'check':
		case 'restart':
		case undefined: {
			return undefined;
		}
	}
}
