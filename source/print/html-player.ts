import {gameOf} from '../engine/games/index.js';
import {goalsOf} from '../engine/goals/choose.js';
import {escape} from './html-escape.js';
import type {Job} from './job.js';
import type {Facts} from './player/facts.js';

/** The controls that `player/` brings to life. It takes the cards from the pages, so that none is stored twice. */
export function playerMarkup({set: {code, count, deck, goal}, title, instructions}: Job): string {
	const facts: Facts = {
		code, count, rows: deck.shape.rows, columns: deck.shape.columns, goals: goal ? [goal] : goalsOf(deck),
	};
	const letters = gameOf(deck).balls?.letters ?? [];
	return `<main id="player" hidden data-facts="${escape(JSON.stringify(facts))}">
<header><h1 dir="auto">${escape(title || 'Bingo')}</h1><p><b id="number"></b> <span>Set ${code}</span></p></header>
${instructions ? `<p id="instructions" dir="auto">${escape(instructions)}</p>` : ''}
<p id="loading">Loading the cards…</p>
<form id="chooser" hidden>
<label for="wanted">Card number (1 to ${count})</label>
<div><input id="wanted" type="number" inputmode="numeric" min="1" max="${count}" required><button class="first">Play</button></div>
<p>Take a number that no one else has. The host checks your card by it.</p>
<button id="any" type="button">Pick one for me</button>
</form>
<div id="game" hidden>
<div id="letters" aria-hidden="true">${letters.map(letter => `<b>${letter}</b>`).join('')}</div>
<div id="board" role="group" aria-labelledby="number"></div>
<div id="aim"><span id="diagram" aria-hidden="true"></span><div><label>Goal: <select id="goal"${goal ? ' disabled' : ''}></select></label><p id="status" role="status"></p></div></div>
<p id="forgetful" hidden>This browser will not keep your marks if the page is reloaded.</p>
</div>
<nav><button id="clear" hidden>Clear marks</button><button id="change" hidden>Change card</button><button id="pages">All pages</button></nav>
</main>
<aside><nav id="tools" hidden><button id="back">Play a card</button><button id="print">Print</button></nav>
<p>The caller's pages are printed after the cards, and are kept off the screen.<noscript> To mark a card on screen, open this file in a browser that runs scripts.</noscript></p></aside>
`;
}
