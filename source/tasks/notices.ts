import {quoted} from '../lists/report.js';
import type {PaperName} from '../print/paper.js';
import type {Detail} from '../storage/set-salvage.js';
import type {Closed} from '../storage/sets.js';
import {listed} from '../text/phrases.js';
import type {Printed, Warning} from './print.js';
import type {Trouble} from './remember.js';

// The tasks' results in words, for any front end.

export function fileProblem(problem: Closed | {readonly kind: 'damaged'; readonly file: string}): string {
	return problem.kind === 'unreadable'
		? `${problem.file} cannot be read: ${problem.reason}`
		: `${problem.file} ${problem.kind === 'newer' ? 'is from a newer version of bingo' : 'is damaged'}`;
}

const lostNotice = (lost: readonly Detail[]): string => lost.length > 0 ? ` Its ${listed(lost)} could not be recovered.` : '';

export function troubleNotice(trouble: Trouble | undefined): string | undefined {
	switch (trouble?.kind) {
		case undefined: {
			return undefined;
		}

		case 'repaired': {
			return `${trouble.file} was damaged, and has been repaired.${lostNotice(trouble.lost)}`;
		}

		case 'unrepaired': {
			return `${trouble.file} is damaged, and could not be replaced: ${trouble.reason}. The set has been dealt afresh.${lostNotice(trouble.lost)}`;
		}

		case 'unwritten': {
			return `The set could not be remembered on this machine: ${trouble.reason}.`;
		}

		case 'other-list': {
			return 'A set from another list is remembered under this code, and is left alone. This one needs its --items each time.';
		}

		case 'newer':
		case 'unreadable': {
			return `${fileProblem(trouble)}. It is left alone, and not used.`;
		}
	}
}

function warningNotice(warning: Warning): string {
	switch (warning.kind) {
		case 'same-items': {
			return 'Every card holds the same items, in a different order, so all of them would fill up on the same call.';
		}

		case 'small-text': {
			return `${quoted(warning.text)} is printed very small. Shorten it, or use a lower --per-page.`;
		}

		case 'added': {
			return `The cards up to ${warning.before} are as before, so only the later ones need paper. On another machine, host with the new code.`;
		}
	}
}

function paperNotice(paper: PaperName): string {
	return paper === 'a4' ? 'The pages are A4. For US Letter, use bingo print --paper letter.' : 'The pages are US Letter. For A4, use bingo print --paper a4.';
}

export function printNotices({set: {code}, memory: {trouble, kept, conflicts, replaced}, warnings, paper}: Printed): string[] {
	return [
		troubleNotice(trouble),
		kept.length > 0 && `Set ${code} keeps the ${listed(kept)} of an earlier print. To forget that, print again with --force.`,
		conflicts.length > 0 && `Set ${code} is still remembered with the ${listed(conflicts)} of an earlier print. To remember this one's, print again with --force.`,
		replaced.length > 0 && `This print replaces the ${listed(replaced)} remembered for set ${code}.`,
		...warnings.map(warning => warningNotice(warning)),
		paper && paperNotice(paper),
	].filter(notice => typeof notice === 'string');
}
