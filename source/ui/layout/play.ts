import {clamp} from '../../engine/arrays.js';
import {gameOf} from '../../engine/games/index.js';
import type {Round} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {
	border, gridFor, leastWidth, miniGrid, sizeOf, type Grid,
} from './grid.js';

export type Arrangement = {
	/** Of the cards that stand side by side: minis, if the window is too narrow for them in full. */
	readonly grid: Grid;
	/** Of the card under the minis. A very long call may leave it no room. */
	readonly large?: Grid;
	readonly perRow: number;
	readonly gap: number;
	readonly height: number;
};

/** The header, and one line for the call. */
export const shortTop = 2;

/** The rows that the top needs to hold the goal's picture, and large type. */
export const pictureRows = 5;

export function isCompact({setup: {deck}, seats}: Round, width: number): boolean {
	return gameOf(deck).faces === 'words' && leastWidth(deck) * seats.size > width;
}

/** `reserved` columns are kept free beside mini cards. */
export function arrange(round: Round, room: Size, reserved = 0): Arrangement {
	const {deck} = round.setup;
	const length = round.seats.size;
	if (isCompact(round, room.width)) {
		const minisHeight = deck.shape.rows + border;
		const large = room.height < minisHeight * 2 ? undefined : gridFor(deck, {width: room.width - 2, height: room.height - minisHeight});
		const grid = miniGrid(deck, Math.floor((room.width - reserved) / length) - 1);
		return {
			grid, large, perRow: length, gap: 1, height: minisHeight + (large ? sizeOf(deck, large).height : 0),
		};
	}

	const perRow = clamp(Math.floor(room.width / leastWidth(deck)), 1, length);
	const rows = Math.ceil(length / perRow);
	const grid = gridFor(deck, {width: Math.floor(room.width / perRow), height: Math.floor(room.height / rows)});
	const {width, height} = sizeOf(deck, grid);
	return {
		grid, perRow, gap: Math.min(3, Math.floor((room.width - (width * perRow)) / perRow)), height: height * rows,
	};
}

/** The rows that the top would like in a window of this height. Number cards are short, and leave it more. */
export function wantedTop(round: Round, {width, height}: Size): number {
	const {deck} = round.setup;
	if (isCompact(round, width) && height < pictureRows + (deck.shape.rows * 4) + (border * 2) + 1) {
		return shortTop;
	}

	if (height >= 49) {
		return 11;
	}

	return height >= {numbers: 23, words: 36}[gameOf(deck).faces] && !isCompact(round, width) ? 8 : pictureRows;
}
