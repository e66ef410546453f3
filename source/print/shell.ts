import {Buffer} from 'node:buffer';
import process from 'node:process';
import {stripControls} from '../text/clean.js';

const isShowable = (text: string): boolean => stripControls(text) === text;

const octal = (character: string): string => [...Buffer.from(character)].map(byte => `\\${byte.toString(8).padStart(3, '0')}`).join('');

/** One word for any POSIX shell. Control characters are spelt out for printf, since dash has no $'…'. */
function posixWord(text: string): string {
	if (/^[\w./:@-]+$/.test(text)) {
		return text;
	}

	return isShowable(text)
		? `'${text.replaceAll('\'', String.raw`'\''`)}'`
		: `"$(printf '${[...text].map(character => isShowable(character) && !/[-%\\'"!]/.test(character) ? character : octal(character)).join('')}')"`;
}

/** One word for both cmd and PowerShell. Where no spelling suits both, as with $, it is PowerShell's, the default shell. */
function windowsWord(text: string): string {
	if (/^\w[\w./:\\-]*$/.test(text)) {
		return text;
	}

	const escaped = text.replaceAll(/[$`“”„]/g, '`$&').replaceAll('"', '""');
	return `"${[...escaped].map(character => isShowable(character) ? character : `$([char]${character.codePointAt(0)})`).join('')}"`;
}

/** An option as the platform's shell must be given it, after a space. Empty if it has no value. */
export function option(name: string, value: string | undefined, platform: NodeJS.Platform = process.platform): string {
	if (value === undefined) {
		return '';
	}

	if (platform === 'win32') {
		return value.startsWith('-') ? ` ${windowsWord(`--${name}=${value}`)}` : ` --${name} ${windowsWord(value)}`;
	}

	return ` --${name}${value.startsWith('-') ? '=' : ' '}${posixWord(value)}`;
}

/** A shell drops the newlines at the end of printf's output. Quotes protect them, and bingo takes those off a path. */
export function fileOption(name: string, file: string | undefined): string {
	return option(name, file?.endsWith('\n') ? `"${file}"` : file);
}
