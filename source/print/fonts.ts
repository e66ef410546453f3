import {createRequire} from 'node:module';
import {openSync, type Font} from 'fontkit';
import {sum} from '../engine/arrays.js';
import {graphemes} from '../text/width.js';

const {resolve} = createRequire(import.meta.url);
const files = {regular: resolve('#fonts/DejaVuSans.ttf'), bold: resolve('#fonts/DejaVuSans-Bold.ttf')};

export function fontFile(isBold: boolean): string {
	return isBold ? files.bold : files.regular;
}

const opened = new Map<boolean, Font>();

function fontOf(isBold: boolean): Font {
	const font = opened.get(isBold) ?? openSync(fontFile(isBold));
	if ('fonts' in font) {
		throw new TypeError('The font file is a collection');
	}

	opened.set(isBold, font);
	return font;
}

// The font has Arabic and Hebrew letters too, but PDFKit does not reorder text, and would print words backwards.
const printable = /^(?!\p{Emoji_Presentation}|\uFE0F)[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]$/u;

const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

export function canEmbed(text: string, isBold = false): boolean {
	return [...text.normalize()].every(character => printable.test(character) && fontOf(isBold).hasGlyphForCodePoint(codeOf(character)));
}

const widths = new Map<string, number>();

function graphemeWidth(grapheme: string, isBold: boolean): number {
	const font = fontOf(isBold);
	if (canEmbed(grapheme, isBold)) {
		return sum([...grapheme.normalize()].map(character => font.glyphForCodePoint(codeOf(character)).advanceWidth)) / font.unitsPerEm;
	}

	// A browser will pick some font of its own, so these are on the wide side.
	return /[\p{Emoji}\p{sc=Tamil}\p{sc=Malayalam}]/u.test(grapheme) ? 1.4 : (/[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(grapheme) ? 0.75 : 1.05);
}

/** The width of text at a size of one point. */
export function measure(text: string, isBold: boolean): number {
	return sum(graphemes(text).map(grapheme => {
		const key = `${Number(isBold)}${grapheme}`;
		const width = widths.get(key) ?? graphemeWidth(grapheme, isBold);
		widths.set(key, width);
		return width;
	}));
}
