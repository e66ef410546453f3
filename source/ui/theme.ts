import type {TextProps} from 'ink';
import {at} from '../engine/arrays.js';
import {hasColour} from '../terminal/capabilities.js';

export type Style = Omit<TextProps, 'children'>;

// Only the terminal's named colours, so that its theme decides, light or dark.
const isColoured = hasColour();
const accents = ['cyan', 'green', 'magenta'];

/** A block of colour. Black is never bold, which many terminals draw as grey. */
function filled(backgroundColor: string): Style {
	return isColoured ? {color: 'black', backgroundColor} : {inverse: true};
}

function tint(color: string | undefined): string | undefined {
	return isColoured ? color : undefined;
}

/** A player's colour, for lines. Text goes on a block of it, as pale text is lost on a light theme. */
export function accentOf(seat: number): string | undefined {
	return tint(at(accents, seat));
}

export function blockOf(seat: number): Style {
	return filled(at(accents, seat));
}

export const theme = {
	quiet: {dimColor: true},
	strong: {bold: true},
	brand: {inverse: true, bold: true},
	call: isColoured ? filled('yellowBright') : {inverse: true, bold: true},
	win: isColoured ? {color: 'whiteBright', backgroundColor: 'red', bold: true} : {inverse: true, bold: true, underline: true},
	problem: {color: tint('red'), bold: true},
	highlight: blockOf(0),
} as const satisfies Record<string, Style>;

export const rainbow = ['red', 'yellow', 'green', 'cyan', 'magenta'].map(color => tint(color));
