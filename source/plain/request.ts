import type {Command} from '../controller/commands.js';
import type {Link} from '../controller/link.js';
import type {Match} from '../engine/match.js';
import type {Round} from '../engine/round.js';
import type {Verdict} from '../engine/sets/check.js';
import type {Effects} from '../wizard/effects.js';
import type {Line} from './lines.js';

/** What a line comes to: a command for the controller, or lines that answer it. */
export type Reply = Command | Line[];

/** What decides how a line is understood. */
export type Scene = {
	readonly match: Match;
	readonly round: Round;
	readonly link?: Link;
	readonly isScreenReader: boolean;
	readonly effects: Effects;
	/** Shows the latest clue's answer on a room's pages too. */
	readonly reveal: () => void;
	/** What a host checked last. */
	readonly checked?: Verdict;
};

export type Request = Scene & {readonly argument: string};

/** Scripts rely on the first release's games taking nearly any line as a call or an answer. Everywhere else, a line must be understood. */
export function isStrict({round: {setup}, isScreenReader}: Scene): boolean {
	return isScreenReader || setup.calling !== 'random' || setup.marking === 'hand';
}
