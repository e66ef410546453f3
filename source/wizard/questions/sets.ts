import {hasBalls} from '../../engine/deck.js';
import {gameNames, gameOf} from '../../engine/games/index.js';
import type {CardSet} from '../../engine/sets/card-set.js';
import {decode, isSameSet} from '../../engine/sets/set-code.js';
import {quoted} from '../../lists/report.js';
import type {FoundSet} from '../../tasks/find-set.js';
import {typoIn} from '../../tasks/mend.js';
import {troubleNotice} from '../../tasks/notices.js';
import {count} from '../../text/phrases.js';
import {
	setIn, setsIn, taskIn, type Draft,
} from '../draft.js';
import {choose, type Choice, type Question} from './question.js';

// People pipe numbers into plain mode, so what comes after these keeps its number.
const recentSets = 5;

const setChoice = ({code, deck, count: cards}: CardSet): Choice => ({value: code, label: code, hint: `${deck.title}, ${count(cards, 'card')}`});

const found = (result: FoundSet | undefined): Partial<Draft> => ({latestSet: result?.set, setNotice: troubleNotice(result?.trouble)});

function codeQuestions(draft: Draft): Question[] {
	const {answers: {code = '', setList = ''}, latestSet} = draft;
	const isWithin = (typed: string): boolean => hasBalls(decode(typed)) || draft.sets().some(set => isSameSet(set.code, typed));
	const typedCode: Question = {
		id: 'code',
		prompt: 'What is the set\'s code? It is printed under each card.',
		initial: code,
		work: async (typed, {findSet}) => found(isWithin(typed) ? await findSet(decode(typed)) : undefined),
	};
	const list: Question = {
		id: 'setList',
		prompt: 'That set was printed elsewhere. From which file, URL or pack?',
		initial: setList,
		problem: answer => answer === '' || answer === '-' ? 'Type the path of a file, a web address, or a pack\'s name.' : undefined,
		work: async (source, {findSet}) => found(await findSet(decode(code), source)),
	};
	return code === '' || (latestSet && isWithin(code)) ? [typedCode] : [typedCode, list];
}

export function setQuestions(draft: Draft): Question[] {
	const isHost = taskIn(draft) === 'host';
	const sets = setsIn(draft).map(set => setChoice(set));
	const bought = gameNames.map(game => ({value: game, label: gameOf({game}).title, hint: `${gameOf({game}).terms.paper} cards${hasBalls({game}) ? '' : ': calls only'}`}));
	const phones = [{value: 'phones', label: 'Their own phones', hint: 'everyone scans a code; needs no internet'}];
	// With --phones, printed cards are the exception.
	const preset = draft.options.pages === 'phones' ? {...draft, answers: {set: 'phones', ...draft.answers}} : draft;
	const question = choose(preset, 'set', isHost ? 'Which cards does the room have?' : 'Which set?', [
		...sets.slice(0, recentSets), ...(isHost ? [...bought, ...phones] : []), {value: 'code', label: 'Type a set\'s code...'}, ...sets.slice(recentSets),
	]);
	return [question, ...(draft.answers.set === 'code' ? codeQuestions(draft) : [])];
}

export function mendQuestions(draft: Draft): Question[] {
	const set = setIn(draft);
	if (!set || hasBalls(set.deck)) {
		return [];
	}

	const {change, typo = '', correction} = draft.answers;
	const wrong = typoIn(set, typo) ?? '';
	const what = choose(draft, 'change', correction ? `It now says ${quoted(correction)}, and no card has moved. What next?` : 'What is to be done with it?', [
		{value: 'print', label: 'Print it again', hint: 'the same cards, or more'}, {value: 'mend', label: 'Mend a typo...', hint: 'in an item or a clue'},
	]);
	const typos: Question[] = [{
		id: 'typo',
		prompt: 'Which item or clue is wrong? Type it, or a part of it.',
		initial: '',
		problem: typed => typoIn(set, typed) === undefined ? `No one item or clue holds ${quoted(typed)}.` : undefined,
	}, {
		id: 'correction',
		prompt: `What should ${quoted(wrong)} say?`,
		initial: wrong,
		work: (typed, {mendSet}) => ({latestSet: mendSet(set, wrong, typed)}),
	}];
	return [what, ...(change === 'mend' ? typos : [])];
}
