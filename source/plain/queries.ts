import {at} from '../engine/arrays.js';
import {needsOf} from '../engine/odds/chances.js';
import {percent} from '../text/phrases.js';
import {latestAnswer} from '../wording/round.js';
import type {Reply, Request} from './request.js';

export function answer({round, reveal}: Request): Reply {
	const text = latestAnswer(round);
	reveal();
	return [text === undefined ? 'There is no clue to answer.' : `Answer: ${text}`];
}

export async function odds({round, effects}: Request): Promise<Reply> {
	const chances = await effects.chances(needsOf(round));
	return [`Chance to win: ${round.seats.map(({name}, seat) => `${name} ${percent(at(chances, seat))}`).join(', ')}.`];
}
