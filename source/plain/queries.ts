import {at} from '../engine/arrays.js';
import {findGoal, goalsOf} from '../engine/goals/choose.js';
import {needsOf} from '../engine/odds/chances.js';
import {nextGoal} from '../engine/round.js';
import {leadersOf} from '../engine/sets/check.js';
import {setOf} from '../engine/setup.js';
import {percent} from '../text/phrases.js';
import {latestAnswer} from '../wording/round.js';
import {leadersLine, noSet} from '../wording/verdicts.js';
import type {Reply, Request} from './request.js';

export function nextStage({round}: Request): Reply {
	const goal = nextGoal(round);
	return goal ? {type: 'goal', goal} : ['This is the last stage.'];
}

export function changeGoal({round: {setup: {deck}}, argument}: Request): Reply {
	const goal = findGoal(deck, argument);
	return goal ? {type: 'goal', goal} : [`Type goal and one of: ${goalsOf(deck).map(({name}) => name).join(', ')}.`];
}

export function leaders({round}: Request): Reply {
	const set = setOf(round.setup);
	return [set ? leadersLine(leadersOf(set, round), 30) : noSet];
}

export function answer({round}: Request): Reply {
	const text = latestAnswer(round);
	return [text === undefined ? 'There is no clue to answer.' : `Answer: ${text}`];
}

export async function odds({round, effects}: Request): Promise<Reply> {
	const chances = await effects.chances(needsOf(round));
	return [`Chance to win: ${round.seats.map(({name}, seat) => `${name} ${percent(at(chances, seat))}`).join(', ')}.`];
}
