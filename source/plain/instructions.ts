import type {Match} from '../engine/match.js';
import {hasNextRound, peopleIn} from '../engine/round.js';

/** How to play, said once at the start. */
export function instructions({round, room}: Match, isScreenReader: boolean): string {
	const {mode, marking, calling} = round.setup;
	if (room?.hasPhones) {
		const calls = {random: 'Enter makes the next call.', spotted: 'Players call what they see.', none: 'Nobody calls.'}[calling];
		return `${calls} Type who for the players, and help for the rest.`;
	}

	const isHost = mode.kind === 'host';
	const hasStages = round.setup.goals.length > 1 || hasNextRound(round);
	if (!isScreenReader && calling === 'random' && (isHost || marking !== 'hand')) {
		const playing = marking === 'claim'
			? 'Enter starts the calls, and each then follows your answers. To give the calls yourself, type / and the call instead.'
			: 'Enter makes the next call, and ? lists the other commands.';
		return isHost ? `Enter makes the next call, "check 17" checks a card, ${hasStages ? '"next" starts the next stage, ' : ''}and ? lists the rest.` : playing;
	}

	const calls = {random: ['Enter makes the next call.'], spotted: ['Type what you see to call it.'], none: ['Nobody calls.']}[calling];
	const marks = {
		auto: [],
		claim: ['Answer each call with yes or no.'],
		hand: [peopleIn(round) > 1 ? 'Type mark, your name and a cell to mark it, and bingo and your name to shout.' : 'Type mark and a cell to mark it, and bingo to shout.'],
	}[marking];
	const hosts = ['Type check and its number to check a card.', ...(hasStages ? ['Type next for the next stage.'] : [])];
	const reads = isScreenReader ? ['At any time, type card, row 2, column 2, what do I need, or say again.'] : [];
	return [...calls, ...(isHost ? hosts : [...marks, ...reads]), 'Type help for the rest.'].join(' ');
}
