import {byId} from './parts.js';

const leastSize = 11;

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

/** Gives the whole card the largest type at which its cells keep their size. At the least size, words break and rows grow. */
export function fitType(): void {
	const board = byId('board');
	const labels = [...board.querySelectorAll<HTMLElement>('button > span')];
	board.classList.remove('crowded');
	const {clientWidth: width = 0, clientHeight: height = 0} = board.children[0] ?? {};
	const hasPictures = board.querySelector('svg') !== null;
	const fits = (label: HTMLElement): boolean => label.scrollWidth <= width - 5 && label.offsetHeight <= height * (label.previousSibling ? 0.45 : 0.92);
	let size = Math.max(leastSize, Math.floor(Math.min(width, height) * (hasPictures ? 0.18 : 0.52)));
	for (; size >= leastSize; size--) {
		board.style.fontSize = `${size}px`;
		if (labels.every(label => fits(label))) {
			break;
		}
	}

	board.classList.toggle('crowded', size < leastSize);
	board.style.setProperty('--cell', `${width}px`);
}
