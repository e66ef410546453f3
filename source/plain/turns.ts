import {matchItems} from '../controller/matching.js';
import type {Start} from '../controller/store.js';
import {latestCalling} from '../engine/history.js';
import {isFinished, isPlayed} from '../engine/match.js';
import {askedSeat} from '../engine/round.js';
import {playAgain} from '../wizard/wizard.js';
import {replyTo} from './commands.js';
import {Leave} from './console.js';
import {isStrict, type Reply, type Scene} from './request.js';
import {spotUnasked} from './spotting.js';
import type {Talk} from './talk.js';
import {runWizard} from './wizard.js';
import {words} from './words.js';

// What a line means depends on what has been asked.

const looseEnding = {yes: /^y/i, no: /^n/i, rematch: /^r/i};

function act(talk: Talk, reply: Reply | undefined, advice: string): void {
	if (reply === undefined) {
		talk.aside(advice);
	} else if (Array.isArray(reply)) {
		talk.say(...reply);
	} else {
		talk.store.send(reply);
	}
}

function answerClaim({store, match}: Talk, seat: number, isClaimed: boolean): void {
	store.send({type: isClaimed ? 'claim' : 'pass', seat});
	const {round} = match();
	// After a spotted call the next is the players' to give too, or a cage of their own would be no use.
	if (round.setup.calling === 'random' && round.phase.kind === 'calling' && latestCalling(round)?.type === 'call') {
		store.send({type: 'call'});
	}
}

async function takeClaim(talk: Talk, seat: number, line: string): Promise<void> {
	// By the first release's rules every line here is an answer, so none is a command.
	if (!isStrict(talk.scene()) || words.yes.test(line) || words.no.test(line)) {
		answerClaim(talk, seat, /^y/i.test(line));
		return;
	}

	// Another call would let this one pass.
	act(talk, line.startsWith('/') ? undefined : await replyTo(line, talk.scene()), 'Please answer yes or no, or type help.');
}

async function takeEnding(talk: Talk, line: string): Promise<void> {
	const {io, store, effects, options, match} = talk;
	const scene = talk.scene();
	const {yes, no, rematch} = isStrict(scene) ? words : looseEnding;
	if (line === '' || yes.test(line)) {
		store.open(await runWizard(playAgain(options, match()), io, effects));
	} else if (no.test(line)) {
		throw new Leave();
	} else {
		act(talk, rematch.test(line) ? {type: 'nextRound'} : await replyTo(line, scene) ?? (isStrict(scene) ? undefined : []), 'The round is over.');
	}
}

async function replyInPlay(line: string, scene: Scene): Promise<Reply | undefined> {
	const {deck, mode, calling} = scene.round.setup;
	if (calling === 'spotted' && line !== '') {
		// "back seat" and "B 7" only begin like commands.
		const isItem = /^[^/].* /.test(line) && matchItems(deck, line).whole.length > 0;
		return (isItem ? undefined : await replyTo(line, scene)) ?? spotUnasked({...scene, argument: line});
	}

	// Neither a mistyped command nor a number typed to pick a match may make a call.
	const isCall = isStrict(scene) || mode.kind === 'host' ? line === '' : !/^\d+$/.test(line);
	return await replyTo(line, scene) ?? (isCall ? {type: 'call'} : undefined);
}

/** The game at hand would be lost, so it must not have begun. */
function takeUp({io, store, aside, match}: Talk, unfinished: Start): void {
	if (isPlayed(match())) {
		aside('This game has begun. Undo its moves first, or quit, run bingo and choose Continue.');
	} else {
		io.notify(unfinished.notice);
		store.open(unfinished);
	}
}

export async function takeLine(talk: Talk, line: string): Promise<void> {
	const {options: {isScreenReader}, start: {unfinished}} = talk;
	const seat = askedSeat(talk.match().round);
	if (isScreenReader && words.again.test(line)) {
		talk.repeat();
	} else if (unfinished && /^resume$/i.test(line)) {
		takeUp(talk, unfinished);
	} else if (seat !== undefined) {
		await takeClaim(talk, seat, line);
	} else if (isFinished(talk.match())) {
		await takeEnding(talk, line);
	} else {
		act(talk, await replyInPlay(line, talk.scene()), `That is not a command. Type ${isScreenReader ? 'help' : '?'} for the list.`);
	}
}
