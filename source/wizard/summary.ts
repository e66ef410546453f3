import {soldText} from '../engine/sets/sold.js';
import {count, listed} from '../text/phrases.js';
import {
	gameIn, pagesIn, playersIn, taskIn, type QuestionId,
} from './draft.js';
import {deckOf} from './loading.js';
import {questionsOf} from './questions/index.js';
import {shapeName} from './questions/lists.js';
import {rulesIn} from './rules.js';
import type {Wizard} from './state.js';

const topics: Partial<Record<QuestionId, string>> = {
	game: 'Game', again: 'Game', cards: 'Game', set: 'Room', code: 'Set', list: 'List', source: 'List', title: 'List', count: 'Players', goal: 'Goal', pattern: 'Goal', copies: 'Cards', file: 'File',
};

/** The answers so far, by topic. A later answer on a topic says more than the one that led to it. */
export function answersSoFar(wizard: Wizard): Map<string, string> {
	const answered = questionsOf(wizard).slice(0, wizard.done);
	const rows = new Map(answered.flatMap(({id, choices}) => {
		const [topic, value = ''] = [topics[id], wizard.answers[id]];
		return topic ? [[topic, choices?.find(choice => choice.value === value)?.label.replace(/\.{3}$/, '') ?? value] as const] : [];
	}));
	const deck = deckOf(wizard);
	if (deck && rows.has('List')) {
		rows.set('List', `${deck.title}, ${count(deck.items.length, 'item')}`);
	}

	const names = playersIn(wizard).filter((_, seat) => answered.some(({id}) => id === `name${seat}`));
	const {computers} = rulesIn(wizard);
	return names.length > 0 ? rows.set('Players', listed([...names, ...(computers > 0 ? [count(computers, 'computer')] : [])])) : rows;
}

/** What "More options" stands at, in a line. */
export function optionsSoFar(wizard: Wizard): string {
	const {marking, calling, auto} = rulesIn(wizard);
	const {shape, hasPictures, hasNicknames, plan, sold, isSpeaking} = wizard.options;
	const isPlay = taskIn(wizard) === 'play' || pagesIn(wizard) === 'phones';
	return [
		gameIn(wizard) === 'words' && shapeName(shape),
		hasPictures && 'pictures',
		plan && count(plan.length, 'game'),
		sold && `sold: ${soldText(sold)}`,
		isPlay && {random: 'random calls', spotted: 'spotted calls', none: 'no caller'}[calling],
		isPlay && {auto: 'marked for you', claim: 'you claim each call', hand: 'marked by hand'}[marking],
		auto && `a call every ${auto} s`,
		isSpeaking && 'voice on',
		hasNicknames && 'nicknames',
	].filter(Boolean).join(' · ');
}
