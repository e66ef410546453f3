import process from 'node:process';

type Environment = NodeJS.ProcessEnv;

export function hasColour({NO_COLOR: off, FORCE_COLOR: forced}: Environment = process.env): boolean {
	return !off && forced !== '0';
}

export function hasUnicode({LC_ALL: all, LC_CTYPE: type, LANG: language}: Environment = process.env): boolean {
	return process.platform === 'win32' || /utf-?8/i.test([all, type, language].find(Boolean) ?? '');
}
