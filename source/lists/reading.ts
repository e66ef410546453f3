/** The reader's guesses. One that is given overrules, and one that is left out is guessed. */
export type Reading = {
	readonly encoding?: string;
	/** Empty for none: each line is one cell. */
	readonly separator?: string;
	readonly hasHeader?: boolean;
	/** A name, a number or `all`. */
	readonly column?: string;
	readonly clues?: string;
	/** For lines whose numbers mean something, as a programme's rounds do. */
	readonly keepsNumbers?: boolean;
	/** Reads as version 1.0 did, with its formats and its mistakes, since the sets that it printed deal from those. */
	readonly asFirstRelease?: boolean;
};

export function readingOf({encoding, separator, hasHeader, column, clues}: Reading): Reading {
	return {
		encoding, separator, hasHeader, column, clues,
	};
}

export const longestSeparator = 20;

const separatorNames = new Map([['', 'none'], ['\t', 'tab'], [',', 'comma'], [';', 'semicolon'], ['|', 'bar'], [':', 'colon'], ['-', 'dash'], [' ', 'space'], ['  ', 'spaces']]);

/** A name is easier to type than a tab, and needs no quotes in any shell. */
export function separatorName(separator: string): string {
	return separatorNames.get(separator) ?? separator;
}

export function separatorNamed(typed: string): string {
	const aliases: Partial<Record<string, string>> = {'\\t': 'tab', pipe: 'bar'};
	const name = aliases[typed.toLowerCase()] ?? typed.toLowerCase();
	return [...separatorNames].find(([, known]) => known === name)?.[0] ?? typed;
}
