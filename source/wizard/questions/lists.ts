import {itemsPerCard, wordShapes, type Shape} from '../../engine/card.js';
import {fewestItems} from '../../lists/limits.js';
import {fallbackPack, packs, picturePacks} from '../../lists/packs.js';
import {graphemes} from '../../text/width.js';
import {count} from '../../text/phrases.js';
import {needsList, startsAtOnce, type Draft} from '../draft.js';
import {choose, type Choice, type Question} from './question.js';

const ownListsOffered = 20;
const longestTitle = 40;

export const shapeName = ({rows, free}: Shape): string => `${rows}×${rows}${free ? ' with a free centre' : ''}`;

/** A pack, a file, `default`, `other` or `typed`. */
export function listIn({answers}: Draft): string {
	return answers.game === 'meeting' ? 'meeting' : answers.list ?? 'default';
}

function packHint(name: string): string {
	return picturePacks.has(name) ? 'bundled, all with --pictures' : (name === fallbackPack ? 'bundled, needs no signal' : 'bundled');
}

function listQuestion(draft: Draft): Question {
	// People pipe numbers into plain mode, so its menu stays as it was released.
	const offered = [...packs].filter(([name]) => draft.isFull || !picturePacks.has(name));
	const bundled: Choice[] = [
		{value: 'default', label: 'The default list', hint: 'road-trip sights, from the web'},
		...offered.map(([value, title]) => ({value, label: title, hint: packHint(value)})),
	];
	const own: Choice[] = [
		...draft.ownLists.slice(0, ownListsOffered).map(({name, file}) => ({value: file, label: name, hint: 'yours'})),
		{value: 'typed', label: 'Type or paste a list...', hint: 'it is kept for next time'},
	];
	return choose(draft, 'list', 'Which list?', [
		...(draft.answers.game === 'own' ? [] : bundled),
		...(draft.isFull ? own : []),
		{value: 'other', label: 'A file or URL...', hint: 'text, CSV, Excel and more'},
	]);
}

function sourceQuestions(draft: Draft): Question[] {
	const {answers, lines} = draft;
	const source: Question = {
		id: 'source',
		prompt: 'Which file or URL? You can drag a file in.',
		initial: answers.source ?? '',
		problem: answer => answer === '' || answer === '-' ? 'Type the path of a file, or a web address.' : undefined,
	};
	const reading: Question = {id: 'reading', prompt: 'Are these your items?', initial: ''};
	const typed: Question = {
		id: 'typed',
		prompt: 'Type or paste your items, one a line. An empty line ends the list.',
		initial: '',
		problem: () => lines.length < fewestItems ? `The smallest card needs ${fewestItems} items. Add ${fewestItems - lines.length} more.` : undefined,
	};
	const title: Question = {
		id: 'title',
		prompt: 'What is this list called?',
		initial: answers.title ?? 'My list',
		problem: answer => answer.length > longestTitle * 2 || graphemes(answer).length > longestTitle ? `Keep it to ${longestTitle} characters.` : undefined,
	};
	const questions: Partial<Record<string, Question[]>> = {other: [source, ...(draft.isFull ? [reading] : [])], typed: [typed, title]};
	return questions[listIn(draft)] ?? [];
}

export function listQuestions(draft: Draft): Question[] {
	const {options, answers, columns} = draft;
	if (!needsList(draft) || options.items !== undefined || startsAtOnce(draft) || answers.game === 'meeting') {
		return [];
	}

	return [listQuestion(draft), ...sourceQuestions(draft), ...(columns ? [choose(draft, 'column', 'Which column holds the items?', columns)] : [])];
}

/** Asked in place of any other, while the list is too short for the card. */
export function fitQuestion(draft: Draft, items: number): Question {
	const choices = wordShapes.flatMap((shape, index) =>
		itemsPerCard(shape) <= items ? {value: String(index), label: shapeName(shape), hint: `${itemsPerCard(shape)} items a card`} : []);
	return choose(draft, 'fit', `This list has ${count(items, 'item')}, too few for ${shapeName(draft.options.shape)}. Which card instead?`, choices);
}
