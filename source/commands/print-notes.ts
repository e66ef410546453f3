import {itemsPerCard} from '../engine/card.js';
import {hasBalls} from '../engine/deck.js';
import {chooseGoal} from '../engine/goals/choose.js';
import {contestOf} from '../engine/odds/contest.js';
import {gameLength} from '../engine/odds/length.js';
import {quoted} from '../lists/report.js';
import type {Job} from '../print/job.js';
import type {Options} from '../wizard/options.js';
import {defaultPace} from '../controller/pace.js';
import {stripControls} from '../text/clean.js';
import {aboutCalls} from '../wording/round.js';
import {duration} from '../wording/odds.js';
import type {Flags} from './flags.js';

const leastReadable = 5;

/** Options as a shell must be given them. */
function typed(flags: Flags, names: ReadonlyArray<'goal' | 'items' | 'column' | 'clues'>): string {
	const quote = (text: string): string => /^[\w./:@-]+$/.test(text) ? text : `'${stripControls(text).replaceAll('\'', String.raw`'\''`)}'`;
	return names.map(name => flags[name] === undefined ? '' : ` --${name} ${quote(flags[name])}`).join('');
}

export function nextSteps({set}: Job, {auto = defaultPace}: Options, flags: Flags, isRemembered: boolean): string[] {
	const goal = set.goal ?? chooseGoal(set.deck);
	const {mean} = gameLength(contestOf(set.deck, goal, set.count));
	const list = typed(flags, ['items', 'column', 'clues']);
	return [
		`${goal.title} will take ${aboutCalls(mean)}: ${duration(mean, auto)}.`,
		...(hasBalls(set.deck) || !isRemembered ? [] : [`On another machine, hosting needs the list too:${list || ' --items FILE'}`]),
		'To call the game and check cards, run:',
		`bingo host ${set.code}${typed(flags, ['goal'])}${isRemembered ? '' : list}`,
	];
}

export async function warnings(job: Job, isOnPaper: boolean): Promise<string[]> {
	const {deck, count} = job.set;
	const found = count > 1 && deck.items.length === itemsPerCard(deck.shape)
		? ['Every card holds the same items, in a different order, so all of them would fill up on the same call.']
		: [];
	if (isOnPaper) {
		const {smallestText} = await import('../print/card-pages.js');
		const smallest = smallestText(job);
		if (smallest && smallest.size < leastReadable) {
			found.push(`${quoted(smallest.text)} is printed very small. Shorten it, or use a lower --per-page.`);
		}
	}

	return found;
}
