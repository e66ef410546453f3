import {isFinished, type Match} from '../engine/match.js';
import type {SavedGame} from '../storage/saved-games.js';
import type {Saver} from '../storage/saver.js';
import {createAlarms, type Alarm, type Clock} from './clock.js';
import type {Command, GameEvent} from './commands.js';
import {speechOf} from './news.js';
import {paceOf} from './pace.js';
import {
	initialState, reduce, type GameState, type Outcome, type Settings,
} from './reduce.js';

/** A match about to be played, and the save that it was resumed from. */
export type Start = {readonly match: Match; readonly origin?: SavedGame; readonly notice?: string};

/** What front ends draw. */
export type Game = GameState & {
	/** When the timer will make the next call, by the clock. */
	readonly dueAt?: number;
	/** Why the match is not being saved. */
	readonly warning?: string;
};

export type Listener = (game: Game, events: readonly GameEvent[]) => void;

export type Store = {
	readonly clock: Clock;
	/** Undefined until a match has been opened. */
	readonly current: () => Game | undefined;
	readonly open: (start: Start) => void;
	readonly send: (command: Command) => void;
	readonly subscribe: (listener: Listener) => () => void;
	/** A finished game is let go only on purpose. After a kill, its last screen can still be resumed and undone. */
	readonly close: (isOnPurpose: boolean) => Game | undefined;
};

type Devices = {
	readonly saver: Saver;
	readonly clock: Clock;
	/** Resolves to a notice the first time that no voice is found. */
	readonly speak: (text: string) => Promise<string | undefined>;
};

function timerOf({match, isTimed, isHeld}: GameState): Alarm<Command> | undefined {
	const {setup, calls, phase} = match.round;
	const seconds = paceOf(match);
	return isTimed && !isHeld && phase.kind === 'calling' ? {key: `timer ${setup.number} ${calls.size} ${seconds}`, seconds, command: {type: 'call'}} : undefined;
}

/** Runs the reducer and owns its effects. It lives outside React, because a move must be saved before it is shown. */
export function createStore({saver, clock, speak}: Devices, settings: Settings): Store {
	const listeners = new Set<Listener>();
	const alarms = createAlarms(clock, send);
	let game: Game | undefined;

	async function say(words: string): Promise<void> {
		const text = await speak(words);
		if (text && game) {
			commit({state: game, events: [{type: 'notice', text}]});
		}
	}

	function commit({state, events}: Outcome, origin?: SavedGame): void {
		const warning = state.match === game?.match ? game.warning : saver.save(state.match, origin);
		const timer = timerOf(state);
		alarms.set(timer ? [timer] : []);
		const next = {...state, warning, dueAt: timer && alarms.dueAt(timer.key)};
		game = next;
		for (const listener of listeners) {
			listener(next, events);
		}

		const words = state.isSpeaking ? speechOf(state, events) : '';
		if (words !== '') {
			void say(words);
		}
	}

	function send(command: Command): void {
		if (game) {
			commit(reduce(game, command));
		}
	}

	return {
		clock,
		send,
		current: () => game,
		open({match, origin, notice}) {
			commit(reduce(game ?? initialState(match, settings), {type: 'open', match, notice}), origin);
		},
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		close(isOnPurpose) {
			const last = game;
			game = undefined;
			alarms.set([]);
			if (last && isOnPurpose && isFinished(last.match)) {
				saver.discard();
				return last;
			}

			// Another copy of bingo may have taken the save over, and even have finished it.
			return last && {...last, warning: saver.save(last.match)};
		},
	};
}
