import {clamp} from '../../../engine/arrays.js';
import {
	easySize, fitLabels, labelsIn, resetLabel, sizeOf,
} from '../fit.js';

const padding = 8;

const rowsOf = (card: HTMLElement): HTMLElement[][] => [...card.querySelectorAll('.row')].map(row => [...row.querySelectorAll<HTMLElement>('.cell')]);

export function unfitCard(card: HTMLElement): void {
	card.dataset.type = 'roomy';
	for (const label of labelsIn(card)) {
		resetLabel(label);
	}

	for (const cell of rowsOf(card).flat()) {
		cell.style.flexGrow = '';
	}
}

/** A column with a long word takes some room from the others, so that the word stays whole. */
function shareWidth(card: HTMLElement, even: number): void {
	const rows = rowsOf(card);
	for (const label of labelsIn(card)) {
		label.style.cssText = `font-size:${easySize}px;width:min-content;max-width:none`;
	}

	const needs = (rows[0] ?? []).map((_, column) => padding + Math.max(...rows.map(row => row[column]?.querySelector('.label')?.clientWidth ?? 0)));
	for (const row of needs.some(need => need > even) ? rows : []) {
		for (const [column, cell] of row.entries()) {
			cell.style.flexGrow = String(clamp((needs[column] ?? 0) / even, 0.9, 1.3));
		}
	}
}

function fitAs(card: HTMLElement, type: 'roomy' | 'narrow'): void {
	unfitCard(card);
	card.dataset.type = type;
	const {offsetWidth = 0, offsetHeight = 0} = card.querySelector('button') ?? {};
	card.style.setProperty('--cell', `${Math.min(offsetWidth, offsetHeight)}px`);
	shareWidth(card, offsetWidth);
	fitLabels(labelsIn(card));
}

/** A card that is short of room gets a narrower face, on a phone that has one. */
export function fitCard(card: HTMLElement): void {
	fitAs(card, 'roomy');
	if (labelsIn(card).some(label => label.dataset.fit !== 'whole' || sizeOf(label) < easySize)) {
		fitAs(card, 'narrow');
	}

	card.toggleAttribute('data-cut', card.querySelector('[data-fit="cut"]') !== null);
}
