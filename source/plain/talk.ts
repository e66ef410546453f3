import type {Game, Start} from '../controller/store.js';
import {isFinished, type Match} from '../engine/match.js';
import type {Verdict} from '../engine/sets/check.js';
import type {Launch} from '../wizard/launch.js';
import type {Console} from './console.js';
import type {Line} from './lines.js';
import {printedVoice} from './printed-voice.js';
import {report} from './report.js';
import type {Scene} from './request.js';
import {linkLines} from './room.js';
import {spokenVoice} from './spoken-voice.js';

/** A game's conversation, with what it remembers. */
export type Talk = Launch & {
	readonly io: Console;
	readonly start: Start;
	readonly match: () => Match;
	readonly scene: () => Scene;
	readonly say: (...lines: readonly Line[]) => void;
	/** Says something that "say again" skips. */
	readonly aside: (...lines: readonly Line[]) => void;
	readonly repeat: () => void;
	/** Reads a line and has it taken. Whatever question is open afterwards is asked. */
	readonly turn: (take: (line: string) => Promise<void>) => Promise<void>;
};

export function openTalk(launch: Launch, io: Console, start: Start): Talk {
	const {store, effects, options: {isScreenReader}} = launch;
	const voice = isScreenReader ? spokenVoice : printedVoice;
	let shown: Game | undefined;
	let checked: Verdict | undefined;
	let said: readonly Line[] = [];
	let [isAsked, isTaking, isNewTopic] = [false, false, false];
	const match = (): Match => (shown ?? start).match;

	function aside(...lines: readonly Line[]): void {
		io.say(...lines.flatMap(line => voice.finish(line, match().round)));
	}

	function say(...lines: readonly Line[]): void {
		if (lines.length > 0) {
			said = isNewTopic ? lines : [...said, ...lines];
			isNewTopic = false;
			aside(...lines);
		}
	}

	function reveal(): void {
		if (!shown?.isRevealed) {
			store.send({type: 'toggleAnswer'});
		}
	}

	function ask(): void {
		const question = isFinished(match()) ? voice.playAgain : voice.claim(match().round);
		if (question && !isAsked) {
			aside(question);
			isAsked = true;
		}
	}

	// The clock sends commands too, so printing follows the store and not the lines that are read.
	store.subscribe((game, events) => {
		const before = shown?.match.round;
		io.notify(game.warning === shown?.warning ? undefined : game.warning);
		io.notify(events.find(event => event.type === 'notice')?.text);
		say(...linkLines(game.link, shown?.link));
		shown = game;
		checked = events.find(event => event.type === 'checked')?.verdict ?? (game.match.round.setup === before?.setup ? checked : undefined);
		isAsked &&= game.match.round === before;
		isNewTopic ||= !isTaking && events.some(({type}) => type === 'called');
		say(...report(voice, {game, events, before}));
		ask();
	});

	return {
		...launch,
		io,
		start,
		match,
		say,
		aside,
		scene: () => ({
			match: match(), round: match().round, link: shown?.link, isScreenReader, effects, checked, reveal,
		}),
		repeat() {
			aside(...said);
		},
		async turn(take) {
			const line = await io.read();
			[isAsked, isTaking, isNewTopic] = [false, true, true];
			await take(line);
			[isTaking, isNewTopic] = [false, false];
			ask();
		},
	};
}
