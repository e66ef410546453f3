import process from 'node:process';
import {toAscii, withoutSymbols} from './ascii.js';
import {hasUnicode} from './capabilities.js';

export type Convert = (text: string) => string;

let isAsked = false;

/** `--ascii` holds for the whole program, as its output streams do. */
export function askForAscii(): void {
	isAsked = true;
}

/** For the full screen. The old Windows console lacks symbols, but has the letters of its own language. */
export function frameConverter(env: NodeJS.ProcessEnv = process.env, platform: NodeJS.Platform = process.platform): Convert {
	if (isAsked) {
		return toAscii;
	}

	return hasUnicode(env, platform) ? String : (platform === 'win32' ? withoutSymbols : toAscii);
}

/** For lines that a person reads. A guess about the terminal never changes a letter, nor what a script is sent. */
export function lineConverter({isTTY}: {isTTY?: boolean}, env: NodeJS.ProcessEnv = process.env, platform: NodeJS.Platform = process.platform): Convert {
	if (isAsked) {
		return toAscii;
	}

	return isTTY && !hasUnicode(env, platform) ? withoutSymbols : String;
}
