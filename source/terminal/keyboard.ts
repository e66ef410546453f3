import {openSync} from 'node:fs';
import process from 'node:process';
import {ReadStream} from 'node:tty';

/** Where keys come from. When standard input carries the list, that is the terminal itself, if there is one. */
export function openKeyboard(isInputTaken: boolean): ReadStream | undefined {
	if (!isInputTaken) {
		return process.stdin;
	}

	try {
		return new ReadStream(openSync(process.platform === 'win32' ? 'CONIN$' : '/dev/tty', 'r+'));
	} catch {
		return undefined;
	}
}
