import {Buffer} from 'node:buffer';
import {createReadStream} from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {isBlank} from '../text/blank.js';
import {clean} from '../text/clean.js';
import {codeOf, reasonOf} from '../storage/system-errors.js';
import type {Content} from './content.js';
import {
	collect, ListError, maxItemLength, NotFound,
} from './limits.js';
import {packFile, packs} from './packs.js';
import {resolvePath} from './paths.js';

/** Where a list comes from. */
export type Source = {
	/** For messages. */
	readonly name: string;
	/** For the top of the screen and of cards. */
	readonly title: string;
	readonly extension: string;
	readonly url?: string;
	/** Whether reading it uses it up. */
	readonly isSpent?: boolean;
	readonly fetch: () => Promise<Content>;
};

export function isUrl(text: string): boolean {
	return /^https?:\/\//i.test(text.trim());
}

export async function readFileContent(file: string | URL): Promise<Content> {
	try {
		return {bytes: await collect(createReadStream(file))};
	} catch (error) {
		if (error instanceof ListError) {
			throw error;
		}

		const code = codeOf(error);
		throw code === 'ENOENT' ? new NotFound() : new ListError(code === 'EISDIR' ? 'is a folder, not a file.' : `cannot be read: ${reasonOf(error)}.`);
	}
}

function named(name: string, file: string): Pick<Source, 'name' | 'title' | 'extension'> {
	const {name: stem, ext} = path.parse(file);
	// A file system bounds a file's name, but nothing bounds an address.
	const title = clean(stem.replaceAll(/[_-]|%20/g, ' ').slice(0, maxItemLength)).replace(/^\p{Ll}/u, first => first.toUpperCase());
	return {name: clean(name), title: isBlank(title) ? 'Word bingo' : title, extension: ext.slice(1).toLowerCase()};
}

export function urlSource(url: string): Source {
	const isValid = isUrl(url) && URL.canParse(url);
	return {
		// A password in the address stays off the screen.
		...named(url.replace(/(?<=\/\/)[^/]*@/, ''), isValid ? new URL(url).pathname : ''),
		url,
		async fetch() {
			if (!isValid) {
				throw new ListError('is not a valid web address.');
			}

			const {download} = await import('./download.js');
			return download(url);
		},
	};
}

export function typedSource(name: string, text: string): Source {
	return {
		name, title: name, extension: 'txt', fetch: async () => ({bytes: Buffer.from(text)}),
	};
}

export function sourceOf(typed: string): Source {
	const title = packs.get(typed);
	if (title) {
		return {
			name: typed, title, extension: 'txt', fetch: async () => readFileContent(packFile(typed)),
		};
	}

	if (typed === '-') {
		return {...named('standard input', ''), isSpent: true, fetch: async () => ({bytes: await collect(process.stdin)})};
	}

	const location = resolvePath(typed);
	return isUrl(location) ? urlSource(location) : {...named(location, location), fetch: async () => readFileContent(location)};
}
