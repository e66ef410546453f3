import {
	keptIn, taskIn, type Draft, type Task,
} from '../draft.js';
import {
	againQuestion, cardsQuestion, gameQuestion, savedQuestion, setQuestion,
} from './games.js';
import {goalQuestions} from './goals.js';
import {listQuestions} from './lists.js';
import {playerQuestions} from './players.js';
import {printQuestions} from './printing.js';
import type {Question} from './question.js';

export type {Choice, Question} from './question.js';

const tasks: Record<Task, (draft: Draft) => Question[]> = {
	play: draft => [...listQuestions(draft), ...playerQuestions(draft), ...goalQuestions(draft)],
	host: draft => [...(draft.options.game ? [] : [setQuestion(draft)]), ...listQuestions(draft)],
	print: draft => [cardsQuestion(draft), ...listQuestions(draft), ...printQuestions(draft)],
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
