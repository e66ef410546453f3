import type {Goal} from '../../engine/goals/goal.js';
import type {Draft, QuestionId} from '../draft.js';
import type {Effects} from '../effects.js';

/** `goals` are the stages that a choice stands for. */
export type Choice = {readonly value: string; readonly label: string; readonly hint?: string; readonly goals?: readonly Goal[]};

export type Question = {
	readonly id: QuestionId;
	readonly prompt: string;
	/** What Enter takes. */
	readonly initial: string;
	/** Absent when the answer is typed. */
	readonly choices?: readonly Choice[];
	readonly problem?: (answer: string) => string | undefined;
	/** What must succeed before the answer is taken. If it throws, the question is asked again. */
	readonly work?: (answer: string, effects: Effects) => Partial<Draft> | Promise<Partial<Draft>>;
};

export function choose({answers}: Draft, id: QuestionId, prompt: string, choices: readonly Choice[]): Question {
	const initial = choices.find(({value}) => value === answers[id]) ?? choices[0];
	return {
		id, prompt, choices, initial: initial?.value ?? '',
	};
}
