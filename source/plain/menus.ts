import type {Choice, Question} from '../wizard/questions/index.js';
import {Leave, type Console} from './console.js';
import {words} from './words.js';

type Notes = (choice: Choice) => Promise<string[]>;

/** Puts a question, and resolves to what was typed. */
export async function askInPrint({prompt, choices, initial}: Question, io: Console, notesOn: Notes): Promise<string> {
	const labels = await Promise.all((choices ?? []).map(async (choice, index) => {
		const notes = await notesOn(choice);
		return `  ${index + 1}. ${choice.label}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
	}));
	const taken = choices ? String(choices.findIndex(({value}) => value === initial) + 1) : initial;
	io.say(...labels, taken ? `${prompt} [${taken}]` : prompt);
	return io.read();
}

// A listener cannot skim, so a long menu gives only its start until asked.
const longestMenu = 7;
const shortMenu = 3;

const sentence = (parts: readonly string[]): string => `${parts.map(part => part.replace(/[.…!]+$/, '')).join(', ')}.`;

/** The question comes before its choices, and what they mean is left for "help". */
export async function askAloud(question: Question, io: Console, notesOn: Notes, isInFull = false): Promise<string> {
	const {prompt, choices = [], initial} = question;
	const said = isInFull || choices.length <= longestMenu ? choices : choices.slice(0, shortMenu);
	const labels = await Promise.all(said.map(async (choice, index) => {
		// "2, 2 players" would stutter.
		const number = choice.label.startsWith(`${index + 1} `) ? [] : [String(index + 1)];
		return sentence([...number, choice.label, ...(isInFull ? await notesOn(choice) : [])]);
	}));
	const taken = choices.find(({value}) => value === initial)?.label ?? initial;
	io.say(prompt, ...labels, ...(said.length < choices.length ? [`Type help for all ${choices.length}.`] : []), ...(taken ? [sentence([`Enter takes ${taken}`])] : []));
	const typed = await io.read();
	// Q may be somebody's name.
	if (question.choices && words.quit.test(typed)) {
		throw new Leave();
	}

	return words.help.test(typed) || words.again.test(typed) ? askAloud(question, io, notesOn, isInFull || words.help.test(typed)) : typed;
}
