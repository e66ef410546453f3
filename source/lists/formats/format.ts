import type {Reading} from '../reading.js';
import type {Table} from '../table/table.js';

export type Hints = Reading & {readonly extension: string};

export type Format = {
	readonly extensions: readonly string[];
	/** Whether the content is evidently of this format, whatever the file is called. The lines are the first that are not blank, cut short so that no pattern can take long. */
	readonly recognises: (lines: readonly string[], hints: Hints) => boolean;
	/** Whether being recognised overrules the extension. Most formats resemble each other too much for that. */
	readonly isUnmistakable?: boolean;
	/** Undefined hands the text on to the next format. Parsers are loaded here, to keep the start quick. */
	readonly read: (text: string, hints: Hints) => Promise<Table | undefined>;
};

/** A table for a format that has no columns. */
export function listOf(texts: readonly string[], kind: string, dropped: Table['dropped']): Table {
	return {
		kind, rows: texts.map(text => [text]), isList: true, dropped,
	};
}
