export type Row = readonly string[];

/** Something that was left out, worded to follow "Dropped": "2 hidden rows". `rows` is how many rows of the file that accounts for. */
export type Dropped = {readonly what: string; readonly rows: number};

/** `value` is what `--column` takes. */
export type ColumnChoice = {readonly value: string; readonly label: string};

/** What a format makes of a file, before any column is chosen. */
export type Table = {
	/** How the file was understood: "CSV", "one item a line". */
	readonly kind: string;
	readonly rows: Iterable<Row>;
	readonly dropped: readonly Dropped[];
	/** Whether the first row names the columns, where the format can tell. */
	readonly hasHeader?: boolean;
	/** Names for the columns that are not a row of the file, such as the keys of JSON objects. */
	readonly names?: Row;
	/** Whether the format has no columns, so that each row is one cell. */
	readonly isList?: boolean;
	/** What the text was parted at. */
	readonly separator?: string;
	/** Of a file with several lists: all of them, the one that `--column` named, and what is left of `--column` for that list. */
	readonly groups?: {readonly choices: readonly ColumnChoice[]; readonly taken?: string; readonly column?: string};
};
