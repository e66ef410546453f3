import {Buffer} from 'node:buffer';
import {stripControls} from '../text/clean.js';

const isShowable = (text: string): boolean => stripControls(text) === text;

const octal = (character: string): string => [...Buffer.from(character)].map(byte => `\\${byte.toString(8).padStart(3, '0')}`).join('');

/** One word for any POSIX shell. Control characters are spelt out for printf, since dash has no $'…'. */
function shellWord(text: string): string {
	if (/^[\w./:@-]+$/.test(text)) {
		return text;
	}

	return isShowable(text)
		? `'${text.replaceAll('\'', String.raw`'\''`)}'`
		: `"$(printf '${[...text].map(character => isShowable(character) && !/[-%\\'"!]/.test(character) ? character : octal(character)).join('')}')"`;
}

/** An option as a shell must be given it, after a space. Empty if it has no value. */
export function option(name: string, value: string | undefined): string {
	return value === undefined ? '' : ` --${name}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}`;
}

/** A shell drops the newlines at the end of printf's output. Quotes protect them, and bingo takes those off a path. */
export function fileOption(name: string, file: string | undefined): string {
	return option(name, file?.endsWith('\n') ? `"${file}"` : file);
}
