import {maxCards} from '../../engine/sets/set-code.js';
import {defaultCards, formatOf} from '../../tasks/print.js';
import {count, figure} from '../../text/phrases.js';
import {setIn, type Draft} from '../draft.js';
import {goalQuestions} from './goals.js';
import {choose, type Question} from './question.js';

export const copiesIn = (draft: Draft): number => Number(draft.answers.copies ?? setIn(draft)?.count ?? defaultCards);

export function printQuestions(draft: Draft): Question[] {
	const {answers, freeName, printed} = draft;
	const copies: Question = {
		id: 'copies',
		prompt: 'How many cards?',
		initial: String(copiesIn(draft)),
		problem: answer => /^\d+$/.test(answer) && Number(answer) >= 1 && Number(answer) <= maxCards ? undefined : `Type a number from 1 to ${figure(maxCards)}.`,
	};
	const file: Question = {
		id: 'file',
		prompt: 'Save them as which file?',
		initial: answers.file ?? freeName,
		problem: answer => formatOf(answer) ? undefined : 'End the name in .pdf, or in .html for any script and emoji.',
	};
	const next = choose(draft, 'printed', printed ? `Wrote ${count(copiesIn(draft), 'card')} to ${answers.file}. Their set code is ${printed.set.code}.` : '', [
		{value: 'start', label: 'Back to the start', hint: 'Host a room finds this set'},
		{value: 'host', label: 'Call for these cards now'},
	]);
	return [copies, ...goalQuestions(draft), file, next];
}
