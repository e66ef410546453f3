import {deal, fitType} from './board.js';
import type {Facts, Goal} from './facts.js';
import {keep, recall} from './memory.js';
import {byId, onClick, part} from './parts.js';

type Form = Goal['forms'][number];

/** The form that is nearest to complete, and how many marks it lacks. */
function nearest({forms}: Goal, isCovered: (cell: number) => boolean): {form: Form; lacking: number} | undefined {
	return forms.map(form => ({form, lacking: form.cells.filter(cell => !isCovered(cell)).length})).sort((a, b) => a.lacking - b.lacking)[0];
}

function dot(isIn: boolean): HTMLElement {
	const element = document.createElement('i');
	element.classList.toggle('in', isIn);
	return element;
}

/** Wires the board up, and returns the way to open a card on it. */
export function startGame({code, goals}: Facts): (card: number) => void {
	const board = byId('board');
	const chosenGoal = part('goal', HTMLSelectElement);
	let card = 0;
	// The marks that were just cleared, in case that was a slip of the thumb.
	let cleared: number[] = [];
	// Read afresh each time, since another tab may have the same card.
	const marks = (): number[] => (recall(`${code} ${card}`).match(/\d+/g) ?? []).map(Number);

	function show(): void {
		const cells = [...board.children];
		const marked = marks();
		const goal = goals[chosenGoal.selectedIndex];
		const best = goal && nearest(goal, cell => marked.includes(cell) || !(cells[cell] instanceof HTMLButtonElement));
		const hasWon = best?.lacking === 0;
		const isInBest = (cell: number): boolean => best?.form.cells.includes(cell) ?? false;
		for (const [index, cell] of cells.entries()) {
			cell.classList.toggle('winning', hasWon && isInBest(index));
			if (cell instanceof HTMLButtonElement) {
				cell.setAttribute('aria-pressed', String(marked.includes(index)));
			}
		}

		byId('diagram').replaceChildren(...cells.map((_, index) => dot(isInBest(index))));
		byId('aim').classList.toggle('won', hasWon);
		byId('status').textContent = hasWon ? `Bingo! Tell the host: card ${card}, ${best.form.name}.` : `${best?.lacking} to go for ${goal?.summary}`;
		byId('clear').textContent = cleared.length > 0 ? 'Undo clear' : 'Clear marks';
	}

	function setMarks(marked: readonly number[], lost: number[] = []): void {
		keep(`${code} ${card}`, marked.join(' '));
		cleared = lost;
		show();
	}

	chosenGoal.append(...goals.map(({title}) => new Option(title)));
	chosenGoal.selectedIndex = Math.max(0, goals.findIndex(({title}) => title === recall(`${code} goal`)));
	chosenGoal.addEventListener('change', () => {
		keep(`${code} goal`, chosenGoal.value);
		show();
	});
	board.addEventListener('click', event => {
		const cell = [...board.children].findIndex(child => child instanceof HTMLButtonElement && event.composedPath().includes(child));
		if (cell !== -1) {
			setMarks(marks().includes(cell) ? marks().filter(other => other !== cell) : [...marks(), cell]);
		}
	});
	onClick('clear', () => {
		setMarks(cleared, cleared.length > 0 ? [] : marks());
	});
	globalThis.addEventListener('storage', show);
	globalThis.addEventListener('resize', fitType);

	return number => {
		[card, cleared] = [number, []];
		deal(card);
		show();
		fitType();
	};
}
