import {byId} from './parts.js';

const leastSize = 11;
// A long word may be this small, before it is broken.
const leastUnbroken = 9;
const padding = 4;

function cellFrom(printed: Element): HTMLElement {
	const isGiven = printed.matches('.free, .blank');
	const cell = document.createElement(isGiven ? 'div' : 'button');
	const label = document.createElement('span');
	const picture = printed.querySelector('svg');
	cell.className = printed.className;
	label.dir = 'auto';
	label.textContent = printed.textContent;
	cell.append(...(picture ? [picture.cloneNode(true)] : []), label);
	return cell;
}

/** Fills the board from a card's printed grid. */
export function deal(card: number): void {
	byId('board').replaceChildren(...[...byId(`card-${card}`).children].map(printed => cellFrom(printed)));
}

/** Sets the largest size from `most` down to `least` that passes, or else `least`. Says whether one passed. */
function shrink(element: HTMLElement, most: number, least: number, passes: () => boolean): boolean {
	for (let size = Math.max(most, least); size >= least; size--) {
		element.style.fontSize = `${size}px`;
		if (passes()) {
			return true;
		}
	}

	return false;
}

/** Gives the whole card the largest type at which its cells keep their size. At the least size, long words give way and rows grow. */
export function fitType(): void {
	const board = byId('board');
	const labels = [...board.querySelectorAll<HTMLElement>('button > span')];
	board.classList.remove('crowded');
	for (const label of labels) {
		label.className = '';
		label.style.fontSize = '';
	}

	const {clientWidth: width = 0, clientHeight: height = 0} = board.children[0] ?? {};
	// Widths are rounded, and a label that wraps is as wide as its cell.
	const isNarrow = (label: HTMLElement): boolean => label.offsetWidth <= width - padding + 1;
	const isLow = (label: HTMLElement): boolean => label.offsetHeight <= height * (label.previousSibling ? 0.45 : 0.9);
	const hasPictures = board.querySelector('svg') !== null;
	const most = Math.floor(Math.min(width, height) * (hasPictures ? 0.18 : 0.52));
	const isCrowded = !shrink(board, most, leastSize, () => labels.every(label => isNarrow(label) && isLow(label)));
	for (const label of labels.filter(label => !isNarrow(label))) {
		label.classList.toggle('broken', !shrink(label, leastSize, leastUnbroken, () => isNarrow(label)));
	}

	board.classList.toggle('crowded', isCrowded);
	board.style.setProperty('--cell', `${width}px`);
}
