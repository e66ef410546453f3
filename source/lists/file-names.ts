import {Buffer, isUtf8} from 'node:buffer';
import path from 'node:path';
import {isBlank} from '../text/blank.js';
import {clean} from '../text/clean.js';
import {maxItemLength} from './limits.js';

/** By the extension that each counts as. Zipped formats are known by their content, and `text/plain` is said of anything. */
const mediaTypes = Object.entries({
	csv: /^(?:x-)?(?:csv|comma-separated-values)$/,
	tsv: /^(?:tsv|tab-separated-values)$/,
	jsonl: /^(?:x-)?(?:ndjson|jsonl|json-?lines)$/,
	json: /(?:^|\+)json$/,
	yaml: /(?:^|^x-|\+)yaml$/,
	md: /^(?:x-)?markdown$/,
	js: /^(?:x-)?(?:java|ecma)script$/,
	ts: /^(?:x-)?typescript$/,
	m3u: /^(?:x-|vnd\.apple\.)?mpegurl$/,
});

const listExtension = /^(?:txt|csv|tsv|tab|json[c5l]?|ndjson|ya?ml|md|markdown|[cm]?[jt]s|m3u8?|xlsx|ods|docx)$/;

export const extensionOf = (file: string): string => path.extname(file).slice(1).toLowerCase();

export const isListName = (file: string): boolean => listExtension.test(extensionOf(file));

/** For bytes that have been read as Latin-1, as headers are, but are more often UTF-8. */
export function reread(latin1: string): string {
	const bytes = Buffer.from(latin1, 'latin1');
	return isUtf8(bytes) ? bytes.toString() : latin1;
}

/** Unlike `decodeURIComponent`, this puts up with a stray % and with Latin-1. */
export const percentDecoded = (name: string): string => name.replaceAll(/(?:%[\da-f]{2})+/gi, run => reread(Buffer.from(run.replaceAll('%', ''), 'hex').toString('latin1')));

export const fileNameIn = (url: string): string => percentDecoded(path.posix.basename(new URL(url).pathname));

export function titleOf(file: string): string {
	// A file system bounds a file's name, but nothing bounds an address.
	const title = clean(path.parse(file).name.replaceAll(/[_-]|%20/g, ' ').slice(0, maxItemLength)).replace(/^\p{Ll}/u, first => first.toUpperCase());
	return isBlank(title) ? 'Word bingo' : title;
}

/** The extension that a download counts as having. Servers guess types badly, so one is heard only where the address names no format. */
export function servedExtension(extension: string, fileName = '', contentType = ''): string {
	if (listExtension.test(extension)) {
		return extension;
	}

	if (isListName(fileName)) {
		return extensionOf(fileName);
	}

	const subtype = /\/([^\s;]+)/.exec(contentType)?.[1]?.toLowerCase() ?? '';
	return mediaTypes.find(([, pattern]) => pattern.test(subtype))?.[0] ?? extension;
}
