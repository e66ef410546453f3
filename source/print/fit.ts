import {wrap} from '../text/wrap.js';
import {lineHeight, type Box, type Fitted} from './blocks.js';
import {measure} from './fonts.js';

// Under this size, a word is hyphenated before it shrinks any further.
const leastUnbroken = 7;
const shrink = 0.95;

// Kerning, and a browser's own fonts, may need a little more than was measured.
const safety = 0.96;

/** The largest size, up to `most`, at which all of the text fits. Nothing is ever cut. */
export function fitText(text: string, {width, height}: Pick<Box, 'width' | 'height'>, most: number, isBold = false): Fitted {
	const widthOf = (piece: string): number => measure(piece, isBold);
	const room = width * safety;
	// Chinese and Japanese break anywhere.
	const words = text.split(/(?<=\w-)|[ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u);
	const unbroken = room / Math.max(...words.map(word => widthOf(word))) * 0.999;
	for (let size = Math.min(most, Math.max(unbroken, leastUnbroken)); ; size *= shrink) {
		const lines = wrap(text, room / size, widthOf);
		if (lines.length * size * lineHeight <= height) {
			return {
				text, lines, size, isBold,
			};
		}
	}
}
