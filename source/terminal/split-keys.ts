/* eslint-disable no-control-regex -- this file is about control characters */
import {wheelAsArrows} from './mouse.js';

export const interrupt = '\u0003';
export const suspend = '\u001A';
export const redraw = '\u000C';
export const escape = '\u001B';

// In order: an old-style mouse report, a Linux console function key, CSI, SS3, and a string such as OSC.
const sequence = /^\u001B(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[0-?]*(?:\$(?![yp])|[ -/]*[@-~])|O\d*[@-~]|[\]P_^X][^\u0007\u001B\r]*(?:\u0007|\u001B\\))/;
const unfinished = /^\u001B(?:\[M[^]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_^X][^\u0007\u001B\r]*\u001B?)?$/;

// Ink throws on some other sequences, such as Ctrl+F1, and types the rest into a text field.
const knownSequence = /^\u001B(?:[[O][A-DHF]|\[[1456]~|\[Z|\[<0;\d+;\d+M)$/;
const knownCharacter = /^(?:[\r\t\b\u007F\u001B\u0003\u000C\u0015\u001A]|\P{Cc})$/u;

/** Splits input into single keys and clicks, and the terminal's own reports. It drops what means nothing here. `rest` may be the start of one more. */
export function splitKeys(input: string): {keys: string[]; reports: string[]; rest: string} {
	const keys: string[] = [];
	const reports: string[] = [];
	// The keypad's Enter is Enter, and Alt+Backspace must not be taken for Esc.
	let rest = wheelAsArrows(input).replaceAll(/\r?\n|\u001BOM/g, '\r').replaceAll('\u001B\u007F', '\u007F');
	while (rest !== '') {
		const whole = sequence.exec(rest)?.[0];
		if (!whole && unfinished.test(rest)) {
			break;
		}

		const key = whole ?? String.fromCodePoint(rest.codePointAt(0) ?? 0);
		rest = rest.slice(key.length);
		if ((whole ? knownSequence : knownCharacter).test(key)) {
			keys.push(key);
		} else if (key.startsWith('\u001B]')) {
			reports.push(key);
		}
	}

	return {keys, reports, rest};
}
