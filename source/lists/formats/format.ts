import type {ColumnChoice} from '../table/columns.js';

export type ColumnOptions = {readonly column?: string; readonly clues?: string};

/** What a format finds in a file, before repeats and blanks are dropped. */
export type Entries = {
	readonly texts: readonly string[];
	/** One for each text, when a column of clues was asked for. */
	readonly clues?: readonly string[];
	/** How the file was understood: "CSV", "one item a line". */
	readonly kind: string;
	/** Which part of a table was taken. Absent when the file has no columns. */
	readonly part?: string;
	/** The key of the array that was taken from an object. */
	readonly key?: string;
	/** All that hold something, when there are several. */
	readonly columns?: readonly ColumnChoice[];
	/** What was left out: "2 comments". */
	readonly dropped: readonly string[];
};

export type Sample = {
	readonly extension: string;
	/** The first lines that are not blank, each cut short so that no pattern can take long. */
	readonly lines: readonly string[];
};

export type Format = {
	readonly extensions: readonly string[];
	/** Whether the content is evidently of this format, whatever the file is called. */
	readonly recognises: (sample: Sample) => boolean;
	/** Undefined hands the text on to the next format. Parsers are loaded here, to keep the start quick. */
	readonly read: (text: string, options: ColumnOptions) => Promise<Entries | undefined>;
};
