import {
	keptIn, taskIn, type Draft, type Task,
} from '../draft.js';
import {unfinishedQuestions} from '../hosting.js';
import {
	againQuestion, cardsQuestion, gameQuestion, savedQuestion,
} from './games.js';
import {goalQuestions} from './goals.js';
import {listQuestions} from './lists.js';
import {playerQuestions} from './players.js';
import {printQuestions} from './printing.js';
import type {Question} from './question.js';
import {mendQuestions, setQuestions} from './sets.js';

export type {Choice, Question} from './question.js';

const tasks: Record<Task, (draft: Draft) => Question[]> = {
	play: draft => [...listQuestions(draft), ...playerQuestions(draft), ...goalQuestions(draft)],
	host: draft => draft.answers.set === 'phones'
		? [...setQuestions(draft), cardsQuestion(draft), ...listQuestions(draft), ...(draft.options.plan ? [] : goalQuestions(draft)), ...unfinishedQuestions(draft)]
		: [...(draft.options.game ? [] : setQuestions(draft)), ...listQuestions(draft), ...unfinishedQuestions(draft)],
	print: draft => [cardsQuestion(draft), ...(draft.answers.cards === 'set' ? [...setQuestions(draft), ...mendQuestions(draft)] : listQuestions(draft)), ...printQuestions(draft)],
	continue: draft => draft.saved.length > 1 ? [savedQuestion(draft)] : [],
};

/** Every question, as far as the answers so far can tell. */
export function questionsOf(draft: Draft): Question[] {
	const {options, previous, isFull, isHost} = draft;
	return [
		...(previous && isFull ? [againQuestion(draft)] : []),
		...(isHost || (options.game ?? keptIn(draft)) ? [] : [gameQuestion(draft)]),
		...tasks[taskIn(draft)](draft),
	];
}
