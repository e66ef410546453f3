import {sum} from '../engine/arrays.js';
import {wrap} from '../text/wrap.js';
import {lineHeight, type Fitted, type Size} from './blocks.js';
import {measure} from './fonts.js';

// Under this size, a word is hyphenated before it shrinks any further.
const leastUnbroken = 7;
const shrink = 0.95;

// Kerning, and a browser's own fonts, may need a little more than was measured.
const safety = 0.96;

/** The widths, at one point, of the pieces that a line keeps whole. Chinese and Japanese break anywhere. */
function piecesOf(text: string, isBold: boolean): number[] {
	return text.split(/(?<=\w-|[\p{L}()]{4}\/|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])| /u).map(piece => measure(piece, isBold));
}

export function keepsWordsWhole({text, size, isBold}: Fitted, {width}: Size): boolean {
	return Math.max(...piecesOf(text, isBold)) * size <= width * safety;
}

/** The largest size, up to `most`, at which all of the text fits. Nothing is ever cut. */
export function fitText(text: string, {width, height}: Size, most: number, isBold = false): Fitted {
	// No size would ever fit, and the search would not end.
	if (!(width > 0 && height > 0)) {
		throw new RangeError(`No room for text in a box of ${width} by ${height}`);
	}

	const widthOf = (piece: string): number => measure(piece, isBold);
	const room = width * safety;
	const pieces = piecesOf(text, isBold);
	const unbroken = room / Math.max(...pieces) * 0.999;
	// No larger size has the area for it, so a long text skips most of the search.
	const filling = Math.sqrt(room * height / (lineHeight * sum(pieces)));
	for (let size = Math.min(most, filling, Math.max(unbroken, leastUnbroken)); ; size *= shrink) {
		const lines = wrap(text, room / size, widthOf);
		if (lines.length * size * lineHeight <= height) {
			return {
				text, lines, size, isBold,
			};
		}
	}
}
