import {chooseProgramme} from '../engine/goals/programme.js';
import {checkSold} from '../engine/sets/sold.js';
import type {Hosting} from '../engine/setup.js';
import {messageOf} from '../engine/user-error.js';
import {hostedWith, type SavedGame} from '../storage/saved-games.js';
import {ago} from '../text/phrases.js';
import {describeMatch} from '../wording/round.js';
import {
	cardsIn, fixedDeckIn, needsList, pagesIn, setIn, taskIn, type Draft,
} from './draft.js';
import {goalsIn} from './questions/goals.js';
import {choose, type Question} from './questions/question.js';

const evening = 12 * 3_600_000;

/** Throws if the programme or the sold cards do not fit the room's cards. */
export function hostingIn(draft: Draft): Hosting {
	const {sold, plan} = draft.options;
	const set = setIn(draft);
	checkSold(sold, set);
	return {
		kind: 'host', set, sold, programme: plan && chooseProgramme(cardsIn(draft), plan),
	};
}

/** Throws if an option does not fit the cards, once those are known. */
export function checkChoices(draft: Draft): void {
	if (needsList(draft) || fixedDeckIn(draft)) {
		goalsIn(draft);
		if (taskIn(draft) === 'host') {
			hostingIn(draft);
		}
	}
}

export function choiceProblem(draft: Draft): string | undefined {
	try {
		checkChoices(draft);
		return undefined;
	} catch (error) {
		return messageOf(error);
	}
}

export function unfinishedIn(draft: Draft): SavedGame | undefined {
	const deck = taskIn(draft) === 'host' ? fixedDeckIn(draft) : undefined;
	return deck && hostedWith(draft.saved.filter(({match}) => pagesIn(draft) !== 'phones' || match.room?.hasPhones), deck, setIn(draft));
}

/** Plain mode asks nothing that it did not ask at first, and mentions the game instead. */
export function unfinishedQuestions(draft: Draft): Question[] {
	const saved = draft.isFull ? unfinishedIn(draft) : undefined;
	if (!saved) {
		return [];
	}

	const choices = [{value: 'resume', label: 'Go on with it', hint: describeMatch(saved.match)}, {value: 'afresh', label: 'Start afresh', hint: 'the other game stays saved'}];
	return [choose(draft, 'unfinished', `A game with these cards was left ${ago(saved.age)}.`, saved.age < evening ? choices : choices.toReversed())];
}
