import type {GameEvent} from '../controller/commands.js';
import {newsOf} from '../controller/news.js';
import type {Game} from '../controller/store.js';
import {askedSeat, winnersOf} from '../engine/round.js';
import type {Scene} from './state.js';

export function openScene(game: Game, notice?: string): Scene {
	return moved({
		game, focus: 0, news: [], showsOdds: false, showsLeaders: false,
	}, notice);
}

/** Clears what belonged to the round's last state. */
function moved(scene: Scene, notice?: string): Scene {
	const {round} = scene.game.match;
	const focus = askedSeat(round) ?? winnersOf(round)[0] ?? (scene.focus % Math.max(1, round.seats.size));
	return {
		...scene, focus, notice, news: [], panel: undefined,
	};
}

function withEvent(scene: Scene, event: GameEvent): Scene {
	switch (event.type) {
		case 'opened': {
			return {...scene, notice: event.notice};
		}

		case 'notice': {
			return {...scene, notice: event.text};
		}

		case 'checked': {
			return {
				...scene, panel: 'verdict', verdict: event.verdict, news: [],
			};
		}

		case 'refused': {
			return {...scene, panel: undefined};
		}

		default: {
			return scene;
		}
	}
}

/** How the view follows what the controller did. */
export function follow(before: Scene, game: Game, events: readonly GameEvent[]): Scene {
	let scene = game.match.round === before.game.match.round ? {...before, game} : moved({...before, game});
	for (const event of events) {
		scene = withEvent(scene, event);
	}

	const news = newsOf(game, events);
	return news.length > 0 ? {...scene, news} : scene;
}
