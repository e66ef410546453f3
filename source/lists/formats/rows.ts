import {ListError} from '../limits.js';
import {literal} from '../../text/literal.js';

/**
Splits separated text into cells, as RFC 4180 does, but forgiving what people type:
`5" nail`, `"Baby" on board`, and spaces around quotes. csv-parse misreads one or another of those
under each of its options, and takes seconds over a file whose title row is shorter than the rest.
*/
export function * rowsOf(text: string, separator: string): Generator<string[]> {
	// Without a separator each line is one cell, with its quotes still honoured.
	const [parting, pad] = [separator === '' ? '(?!)' : literal(separator), separator === ' ' ? '' : ' *'];
	const cell = new RegExp(`(?:${pad}"([^"]*(?:""[^"]*)*)"${pad}|([^\n]*?))(${parting}|\n|$)`, 'y');
	let row: string[] = [];
	for (let match = cell.exec(text); match; match = cell.exec(text)) {
		const [, quoted, bare = '', end] = match;
		if (/^ *"[^"]*$/.test(bare) && !/^[^\n"]*"/.test(text.slice(cell.lastIndex - 1, cell.lastIndex + 1000))) {
			throw new ListError(`has a quote on line ${text.slice(0, match.index).split('\n').length} that is never closed.`, 'Close it, or take it out.');
		}

		row.push(quoted?.replaceAll('""', '"') ?? bare);
		if (end === '\n' || end === '') {
			yield row;
			row = [];
		}

		if (end === '') {
			return;
		}
	}
}
