import {gameNames, gameOf} from '../../engine/games/index.js';
import {isFinished, isPlayed} from '../../engine/match.js';
import type {SavedGame} from '../../storage/saved-games.js';
import {ago} from '../../text/phrases.js';
import {describeMatch} from '../../wording/round.js';
import {gameIn, taskIn, type Draft} from '../draft.js';
import {choose, type Choice, type Question} from './question.js';

const games: readonly Choice[] = gameNames.map(game => ({value: game, label: gameOf({game}).title, hint: gameOf({game}).summary}));

const wordGames: readonly Choice[] = [
	{value: 'meeting', label: 'Meeting bingo', hint: 'mark the jargon as you hear it'},
	{value: 'own', label: 'Your own list', hint: 'type it, paste it, or open a file'},
];

const host: Choice = {value: 'host', label: 'Host a room', hint: 'call for paper cards, or phones'};
const print: Choice = {value: 'print', label: 'Print cards', hint: 'for a class or a party'};

const isUnderWay = ({match}: SavedGame): boolean => isPlayed(match) && !isFinished(match);

export function gameQuestion(draft: Draft): Question {
	const {isFull, previous, options, saved} = draft;
	const [latest, older] = saved;
	const tasks = (previous ?? options.players) ? [] : [...(isFull ? [print] : []), host];
	const resumes = (hint: string): Choice[] => [{value: 'continue', label: 'Continue', hint}];
	if (!isFull) {
		return choose(draft, 'game', 'Which game?', [...games, ...tasks, ...(latest ? resumes(older ? 'one of your unfinished games' : describeMatch(latest.match)) : [])]);
	}

	// A game that was only opened, or is over, must not take Enter from a new one.
	const played = saved.find(game => isUnderWay(game));
	const rest = [...games, ...wordGames, ...tasks];
	const last = played ?? latest;
	const resume = last ? resumes(`${ago(last.age)}: ${describeMatch(last.match)}`) : [];
	return choose(draft, 'game', 'Which game?', played ? [...resume, ...rest] : [...rest, ...resume]);
}

export function savedQuestion(draft: Draft): Question {
	const {saved, isFull, answers} = draft;
	const played = String(saved.findIndex(game => isUnderWay(game)) + 1);
	const choices = saved.map(({match, age}, index) => ({value: String(index + 1), label: describeMatch(match), hint: isFull ? ago(age) : undefined}));
	return choose(isFull ? {...draft, answers: {saved: played, ...answers}} : draft, 'saved', 'Continue which game?', choices);
}

export function cardsQuestion(draft: Draft): Question {
	return choose(draft, 'cards', 'Cards for which game?', [
		...games.map(({value, label}) => ({value, label: value === 'words' ? 'Words, from any list' : label})),
		...(taskIn(draft) === 'print' ? [{value: 'set', label: 'An earlier set...', hint: 'print it again, add cards, or mend a typo'}] : []),
	]);
}

export function againQuestion(draft: Draft): Question {
	return choose(draft, 'again', 'What next?', [
		{value: 'same', label: 'The same game', hint: draft.previous?.round.setup.deck.title},
		...(gameIn({...draft, answers: {}}) === 'words' ? [{value: 'list', label: 'Another list'}] : []),
		{value: 'game', label: 'Another game'},
	]);
}
