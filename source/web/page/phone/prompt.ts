import {count, ordinal} from '../../../text/phrases.js';
import {barIn, type Play} from '../../known.js';

/** What stands on the Bingo button, or in its place. */
export type Prompt = {readonly tone: 'plain' | 'ready' | 'wrong' | 'won' | 'idle'; readonly title: string; readonly detail: string};

/** `wasEarly` is for a shout that fell short and drew no bar, which the room does not answer. */
export type Moment = {readonly toGo: number; readonly isAway: boolean; readonly wasEarly: boolean; readonly problem: string};

function outcomeOf({table, hand}: Play): Prompt | undefined {
	if (hand.won.length > 0) {
		const place = table.winners.find(({name}) => name === hand.name)?.place ?? 1;
		const isShared = table.winners.filter(winner => winner.place === place).length > 1;
		return {tone: 'won', title: place === 1 ? 'You win!' : `You are ${ordinal(place)}!`, detail: isShared ? 'It’s a tie.' : ''};
	}

	return table.phase === 'over' ? {tone: 'idle', title: 'The round is over', detail: 'Wait here for the next.'} : undefined;
}

function handPrompt(play: Play, {toGo, isAway, wasEarly, problem}: Moment): Prompt {
	const {length: cleared} = play.hand.wrong;
	if (barIn(play) > 0) {
		const reason = cleared > 0 ? `${count(cleared, 'mark')} had not been called.` : 'Your marks fell short.';
		return {tone: 'wrong', title: `No bingo: wait ${count(barIn(play), 'call')}`, detail: reason};
	}

	if (isAway) {
		return {tone: 'idle', title: 'Bingo!', detail: 'No connection: shout out loud.'};
	}

	const advice = wasEarly ? `Not yet: ${toGo} to go.` : (play.table.phase === 'won' ? `${toGo > 0 ? 'Missed one? ' : ''}You can still tie.` : '');
	return {tone: toGo === 0 ? 'ready' : 'plain', title: 'Bingo!', detail: problem || advice};
}

function autoPrompt({table: {calling, phase}}: Play): Prompt {
	return {tone: 'idle', title: '', detail: calling === 'spotted' && phase === 'calling' ? 'Tap what you see.' : 'Your card marks itself.'};
}

export const promptOf = (play: Play, moment: Moment): Prompt => outcomeOf(play) ?? (play.table.marking === 'hand' ? handPrompt(play, moment) : autoPrompt(play));
