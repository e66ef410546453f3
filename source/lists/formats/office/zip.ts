import type {Buffer} from 'node:buffer';
import {fromBufferPromise, type Entry} from 'yauzl';
import {notAList} from '../../decode.js';
import {collect, maxBytes} from '../../limits.js';

export type Parts = (name: string) => Promise<string>;

/** Opens the zip. The limit counts what is really inflated, across all parts, and not what the headers claim. */
export async function unzip(bytes: Buffer): Promise<Parts> {
	const zip = await fromBufferPromise(bytes);
	const entries = new Map<string, Entry>();
	for await (const entry of zip.eachEntry()) {
		entries.set(entry.fileName, entry);
	}

	if (!entries.has('xl/workbook.xml')) {
		throw notAList(entries.has('word/document.xml') ? 'a Word document' : (entries.has('content.xml') ? 'an OpenDocument file' : 'a zip archive'));
	}

	let left = maxBytes;
	return async name => {
		const entry = entries.get(name);
		const part = entry && await collect(await zip.openReadStreamPromise(entry), left);
		left -= part?.length ?? 0;
		return part?.toString() ?? '';
	};
}
