import {existsSync} from 'node:fs';
import {homedir} from 'node:os';
import process from 'node:process';
import {fileURLToPath} from 'node:url';

/** Undoes what a terminal does to a path that is dragged in: quotes, backslashes, `~` and `file://`. */
export function resolvePath(typed: string): string {
	const trimmed = typed.trim();
	const unquoted = /^(?:& )?(["'])(.*)\1$/s.exec(trimmed)?.[2]?.replaceAll(String.raw`'\''`, '\'');
	const bare = unquoted ?? (process.platform === 'win32' ? trimmed : trimmed.replaceAll(/\\(.)/g, '$1'));
	const local = /^file:\/{3}(?:[^%]|%(?!2f)[\da-f]{2})*$/i.test(bare) ? fileURLToPath(bare) : bare.replace(/^~(?=$|[\\/])/, () => homedir());
	return existsSync(typed) ? typed : local;
}
