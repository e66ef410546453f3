import type {Match} from '../engine/match.js';
import type {Move} from '../engine/replay.js';
import {play} from '../engine/round.js';
import type {Effects} from '../wizard/effects.js';
import type {Options} from '../wizard/options.js';
import {withPace} from '../controller/pace.js';
import type {Start} from '../wizard/wizard.js';
import {announcement} from '../wording/round.js';
import type {Console} from './console.js';
import {endingLines, moveLines, openingLines} from './report.js';

/** The match in plain mode, with the caller's settings. Every change is saved, and only then printed. */
export class Table {
	match: Match;
	isTimed: boolean;
	isSpeaking: boolean;
	private warning: string | undefined;

	constructor(private readonly start: Start, options: Options, readonly io: Console, readonly effects: Effects) {
		this.match = withPace(start.match, options.auto);
		this.isTimed = options.auto !== undefined;
		this.isSpeaking = options.isSpeaking;
	}

	/** Replaces the match, and prints `lines` about it. */
	show(match: Match, lines: readonly string[]): void {
		const warning = this.effects.save(match, this.start.origin);
		this.io.notify(warning === this.warning ? undefined : warning);
		this.warning = warning;
		this.match = match;
		this.io.say(...lines);
	}

	open(match: Match): void {
		this.show(match, [...openingLines(match), ...endingLines(match)]);
	}

	play(move: Move): void {
		const before = this.match.round;
		const round = play(before, move);
		const match = {...this.match, round};
		this.show(match, [...(round === before ? [] : moveLines(before, round)), ...endingLines(match)]);
		void this.speak(announcement(before, round));
	}

	private async speak(text: string): Promise<void> {
		if (this.isSpeaking && text !== '') {
			this.io.notify(await this.effects.speak(text));
		}
	}
}
