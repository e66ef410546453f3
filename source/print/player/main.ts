import * as v from 'valibot';
import {fitType} from './board.js';
import {factsSchema} from './facts.js';
import {startGame} from './game.js';
import {keep, recall} from './memory.js';
import {byId, onClick, part} from './parts.js';

const facts = v.parse(factsSchema, JSON.parse(byId('player').dataset.facts ?? ''));
const wanted = part('wanted', HTMLInputElement);

function showPlayer(isShown: boolean): void {
	byId('player').hidden = !isShown;
	byId('tools').hidden = false;
	document.documentElement.classList.toggle('playing', isShown);
}

function start(): void {
	const openCard = startGame(facts);

	/** With no such card, it asks for one. */
	function choose(card: number): void {
		const isCard = Number.isInteger(card) && card >= 1 && card <= facts.count;
		byId('chooser').hidden = isCard;
		byId('number').textContent = isCard ? `Card ${card}` : '';
		for (const id of ['game', 'clear', 'change']) {
			byId(id).hidden = !isCard;
		}

		if (isCard) {
			wanted.value = String(card);
			keep(`${facts.code} card`, String(card));
			openCard(card);
		}
	}

	byId('chooser').addEventListener('submit', event => {
		event.preventDefault();
		choose(wanted.valueAsNumber);
	});
	onClick('any', () => {
		choose(1 + Math.floor(Math.random() * facts.count));
	});
	onClick('change', () => {
		choose(0);
		wanted.select();
	});
	byId('loading').hidden = true;
	choose(facts.count === 1 ? 1 : Number(recall(`${facts.code} card`)));
}

// This runs before the pages are parsed, so that a long file is never laid out only to be hidden.
showPlayer(true);
byId('player').style.cssText = `--rows:${facts.rows};--columns:${facts.columns}`;
onClick('pages', () => {
	showPlayer(false);
	byId('back').focus();
});
onClick('back', () => {
	showPlayer(true);
	fitType();
	byId('pages').focus();
});
onClick('print', () => {
	globalThis.print();
});
document.addEventListener('DOMContentLoaded', start);
