import process from 'node:process';

type Environment = NodeJS.ProcessEnv;

export type Background = 'dark' | 'light';

export function coloursOf({NO_COLOR: off, FORCE_COLOR: forced, TERM: name = '', COLORTERM: rich}: Environment = process.env): 0 | 16 | 256 {
	if (Boolean(off) || forced === '0') {
		return 0;
	}

	return Boolean(rich) || process.platform === 'win32' || /256|direct|kitty|alacritty|ghostty|wezterm|foot/.test(name) ? 256 : 16;
}

export function hasUnicode({LC_ALL: all, LC_CTYPE: type, LANG: language}: Environment = process.env): boolean {
	return process.platform === 'win32' || /utf-?8/i.test([all, type, language].find(Boolean) ?? '');
}

/** Some terminals leave their colours in a variable. */
export function statedBackground({COLORFGBG: colours = ''}: Environment = process.env): Background {
	return /;(?:7|15)$/.test(colours) ? 'light' : 'dark';
}

export const askBackground = '\u001B]11;?\u001B\\';

/** Reads the terminal's answer to `askBackground`. */
export function answeredBackground(sequence: string): Background | undefined {
	const [, ...channels] = /^.]11;rgba?:([\da-f]+)\/([\da-f]+)\/([\da-f]+)/i.exec(sequence) ?? [];
	const [red = 0, green = 0, blue] = channels.map(digits => Number.parseInt(digits, 16) / ((16 ** digits.length) - 1));
	if (blue === undefined) {
		return undefined;
	}

	return (red * 0.3) + (green * 0.59) + (blue * 0.11) > 0.5 ? 'light' : 'dark';
}
