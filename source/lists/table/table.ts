export type Row = readonly string[];

/** Something that was left out, worded to follow "Dropped": "2 hidden rows". `rows` is how many rows of the file that accounts for. */
export type Dropped = {readonly what: string; readonly rows: number};

/** What a format makes of a file, before any column is chosen. */
export type Table = {
	/** How the file was understood: "CSV", "one item a line". */
	readonly kind: string;
	readonly rows: Iterable<Row>;
	/** Whether the first row names the columns, where the format can tell. */
	readonly hasHeader?: boolean;
	readonly dropped: readonly Dropped[];
};
