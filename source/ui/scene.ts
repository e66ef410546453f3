import {isFromRoom, type GameEvent} from '../controller/commands.js';
import {newsOf} from '../controller/news.js';
import type {Game} from '../controller/store.js';
import {askedSeat, peopleIn, winnersOf} from '../engine/round.js';
import {middleOf} from './cursor.js';
import type {Scene} from './state.js';

export function openScene(game: Game, notice?: string): Scene {
	const {round, room} = game.match;
	const focus = askedSeat(round) ?? winnersOf(round)[0] ?? 0;
	return {
		game,
		notice,
		panel: room && !game.link && round.setup.number === 1 && round.calls.size === 0 ? 'lobby' : undefined,
		focus,
		cursor: round.setup.marking === 'hand' && round.setup.mode.kind === 'play' ? middleOf(round, focus) : undefined,
		showsAll: false,
		news: [],
		showsOdds: false,
		showsLeaders: false,
	};
}

function withEvent(scene: Scene, event: GameEvent, before: Scene): Scene {
	const {game, focus, showsAll, showsOdds, showsLeaders} = scene;
	switch (event.type) {
		case 'opened': {
			return {
				...openScene(game, event.notice), showsAll, showsOdds, showsLeaders,
			};
		}

		case 'notice': {
			return {...scene, notice: event.text};
		}

		// The large card follows the latest find.
		case 'found': {
			return event.seats.includes(focus) ? scene : {...scene, focus: event.seats.find(seat => seat < peopleIn(game.match.round)) ?? focus};
		}

		// A winner's card is shown, unless people may still be marking their own.
		case 'won': {
			return {...scene, news: [], focus: game.match.round.setup.marking === 'hand' && game.match.round.phase.kind === 'won' ? focus : event.seats[0] ?? focus};
		}

		case 'checked': {
			return {...scene, panel: 'verdict', verdict: event.verdict};
		}

		// The award is saved at once, and the name can follow.
		case 'awarded': {
			return before.panel === 'verdict' || before.panel === 'unawarded' ? {...scene, panel: 'name'} : scene;
		}

		case 'amended': {
			return {...scene, panel: 'guests'};
		}

		case 'refused': {
			return {...scene, panel: undefined};
		}

		default: {
			return scene;
		}
	}
}

/** Whether nothing happened but a computer's marking, which should not wipe what a person is reading. */
function isQuiet({match: {round}}: Game, events: readonly GameEvent[]): boolean {
	return events.every(event => event.type === 'marked' && event.seat >= peopleIn(round));
}

/** What a room does never closes what its host has open, or keys that were meant for a field would become commands. */
function followRoom(before: Scene, game: Game, events: readonly GameEvent[]): Scene {
	const isLoud = events.some(({type}) => type === 'called' || type === 'won');
	const news = newsOf(game, events.filter(({type}) => type !== 'found')).slice(-1);
	const hasFailed = game.link?.kind === 'failed' && game.link !== before.game.link;
	const panel = hasFailed ? 'lobby' : (isLoud && before.panel === 'lobby' ? undefined : before.panel);
	return {
		...before, game, panel, ...(isLoud && {notice: undefined}), ...((isLoud || (news.length > 0 && game.match.round.phase.kind === 'calling')) && {news, isProblem: false}),
	};
}

/** How the view follows what the controller did. */
export function follow(before: Scene, game: Game, events: readonly GameEvent[]): Scene {
	const {round} = game.match;
	if (isFromRoom(events)) {
		return followRoom(before, game, events);
	}

	const isMoved = round !== before.game.match.round;
	if (isQuiet(game, events) && (events.length > 0 || !isMoved)) {
		return {...before, game};
	}

	let scene: Scene = {
		...before, game, news: newsOf(game, events), isProblem: events.some(({type}) => type === 'falseShout'),
	};
	if (isMoved) {
		const focus = askedSeat(round) ?? Math.min(scene.focus, Math.max(0, peopleIn(round) - 1));
		scene = {
			...scene, focus, notice: undefined, panel: undefined,
		};
	}

	for (const event of events) {
		scene = withEvent(scene, event, before);
	}

	return scene;
}
