import {maxItems} from '../engine/deck.js';
import {clean} from '../text/clean.js';
import type {Wizard} from './state.js';

/** Adds to the list that is being typed. A line of several commas is several items, and tabs still part a spreadsheet's columns. */
export function addLines(wizard: Wizard, text: string): Wizard {
	const lines = text.split(/[\r\n]/)
		.flatMap(line => line.split(',').length > 2 && !line.includes('\t') ? line.split(',') : line)
		.map(line => line.split('\t').map(cell => clean(cell)).join('\t').trim())
		.filter(Boolean);
	return {...wizard, lines: [...wizard.lines, ...lines].slice(0, maxItems + 1), error: undefined};
}

export function dropLine(wizard: Wizard): Wizard {
	return {...wizard, lines: wizard.lines.slice(0, -1), error: undefined};
}
