import {isBlank} from '../text/blank.js';
import {clean, repeatKey} from '../text/clean.js';
import {count, listed, sampled} from '../text/phrases.js';
import {graphemes} from '../text/width.js';
import type {Content} from './content.js';
import {decodeText, notAList} from './decode.js';
import type {ColumnOptions, Entries} from './formats/format.js';
import {readEntries} from './formats/index.js';
import {
	ListError, maxEntries, maxItemLength, maxItems, tooMany,
} from './limits.js';
import {quoted} from './report.js';
import {readTable} from './table/index.js';

type Items = {readonly items: readonly string[]; readonly clues?: readonly string[]};

export type List = Items & Pick<Entries, 'columns'> & {
	/** The list as version 1.0 read it, if that took some blanks for items. */
	readonly withBlanks?: Items;
	/** How the file was read, and what was dropped. */
	readonly report: string;
};

const markup = /^\s*(?:<!--|<\?xml|<!doctype|<(?:html|head|body|meta|title|script|style|link|div|form|table|ul|ol|li|h[1-6]|p|a|br|center|svg)[\s/>])/i;

function isWebPage(text: string, contentType = ''): boolean {
	// A Markdown file may open with a comment.
	const start = text.slice(0, 4000).replace(/^\s*<!--[^]*?-->/, '');
	return /^[\w/]*\bx?html/i.test(contentType) || markup.test(start) || /<\/(?:html|body)>\s*$/i.test(text.slice(-200));
}

function isTooLong(text: string): boolean {
	// Counting graphemes is slow, and one may be any length, so code units decide first.
	return text.length > maxItemLength && (text.length > maxItemLength * 8 || graphemes(text).length > maxItemLength);
}

/** Version 1.0's test of an item, which lets some blanks through. The codes of sets that it printed depend on it. */
const wasItem = (text: string): boolean => /[^\p{M}\p{Cf}]/u.test(text);

type Sifted = Items & {readonly withBlanks: Items | undefined; readonly blanks: number; readonly repeats: readonly string[]};

type Row = {readonly item: string; readonly clue: string};

/** Cleans the entries, drops blanks and repeats, and holds the rest to the limits. */
function sift({texts, clues}: Entries): Sifted {
	const rows = new Map<string, Row>();
	const repeats: string[] = [];
	let blanks = 0;
	for (const [index, text] of texts.entries()) {
		const row = {item: clean(text), clue: clean(clues?.[index] ?? '')};
		const long = [row.item, row.clue].find(words => isTooLong(words));
		if (long) {
			throw new ListError(`has an item of more than ${maxItemLength} characters: ${quoted(long)}.`, 'Shorten it.');
		}

		const key = repeatKey(row.item);
		if (isBlank(row.item) || !wasItem(row.item)) {
			// A gap between two commas is not worth a mention.
			blanks += Number(/[^\s\p{Cc}]/u.test(text));
		} else if (rows.has(key)) {
			repeats.push(row.item);
		} else if (clues && isBlank(row.clue)) {
			throw new ListError(`has no clue for ${quoted(row.item)}.`, 'Add one, or remove that row.');
		}

		if (wasItem(row.item) && !rows.has(key)) {
			rows.set(key, row);
		}

		if (rows.size > maxItems || rows.size + repeats.length + blanks > maxEntries) {
			throw tooMany();
		}
	}

	const itemsOf = (kept: readonly Row[]): Items => ({items: kept.map(({item}) => item), clues: clues && kept.map(({clue}) => clue)});
	const all = [...rows.values()];
	const shown = all.filter(({item}) => !isBlank(item));
	return {
		...itemsOf(shown), withBlanks: shown.length < all.length ? itemsOf(all) : undefined, blanks, repeats,
	};
}

async function entriesOf(content: Content, extension: string, options: ColumnOptions): Promise<Entries> {
	if (content.bytes.toString('hex', 0, 4) === '504b0304') {
		const {readOffice} = await import('./formats/office/index.js');
		const {rows, kind, hasHeader, dropped} = await readOffice(content.bytes);
		const entries = readTable(rows, kind, options, hasHeader);
		return {...entries, dropped: [...dropped.map(({what}) => what), ...entries.dropped]};
	}

	const {text, encoding} = decodeText(content);
	if (isWebPage(text, content.contentType)) {
		throw notAList(/^\s*<(?:\?xml|svg)/.test(text) ? 'XML' : 'a web page (HTML)');
	}

	const entries = await readEntries(text, extension, options);
	return {...entries, kind: `${entries.kind} (${encoding})`};
}

/** Whether `--column` asks for just what a list without columns holds. */
function isWholeList(column: string | undefined, {key}: Entries): boolean {
	return column === undefined || column === '1' || (key !== undefined && clean(key).toLowerCase() === clean(column).toLowerCase());
}

/** The one reader: files, downloads and standard input all come through here. */
export async function readList(content: Content, extension: string, options: ColumnOptions = {}): Promise<List> {
	const entries = await entriesOf(content, extension, options);
	if (entries.part === undefined && (options.clues !== undefined || !isWholeList(options.column, entries))) {
		throw new ListError(`has no columns to choose from: it reads as ${entries.kind}.`);
	}

	const {blanks, repeats, ...list} = sift(entries);
	const examples = [...new Set(repeats)];
	const dropped = [
		...entries.dropped,
		...(blanks > 0 ? [count(blanks, 'blank item')] : []),
		...(repeats.length > 0 ? [`${count(repeats.length, 'repeat')} (${sampled(examples.map((item, index) => index < 3 ? quoted(item) : item), 3)})`] : []),
	];
	const how = [entries.kind, entries.part].filter(Boolean).join(', ');
	return {...list, columns: entries.columns, report: `Read as ${how}.${dropped.length > 0 ? ` Dropped ${listed(dropped)}.` : ''}`};
}
