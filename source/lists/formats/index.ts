import {csv} from './csv.js';
import type {ColumnOptions, Entries, Format} from './format.js';
import {json} from './json.js';
import {markdown} from './markdown.js';
import {readText} from './text.js';
import {yaml} from './yaml.js';

// The most distinctive come first. What none of them takes is plain text.
const formats: readonly Format[] = [json, yaml, markdown, csv];

export async function readEntries(text: string, extension: string, options: ColumnOptions): Promise<Entries> {
	// A list copied from a chat or a README comes in a code fence, which may name its format.
	const fence = /^\s*```(\w*) *\n/.exec(text);
	if (fence && text.indexOf('```', fence[0].length) === text.trimEnd().length - 3) {
		return readEntries(`\n${text.trimEnd().slice(fence[0].length, -3)}`, fence[1]?.toLowerCase() ?? '', options);
	}

	const lines = text.slice(0, 50_000).split('\n').filter(line => line.trim() !== '').slice(0, 200).map(line => line.slice(0, 1000));
	const named = formats.filter(format => format.extensions.includes(extension));
	const recognised = formats.filter(format => format.recognises({extension, lines}));
	// JSON is unmistakable. The others resemble each other, so there the extension goes first.
	for (const format of new Set(recognised[0] === json ? [json] : [...named, ...recognised])) {
		// eslint-disable-next-line no-await-in-loop -- each is tried only if the one before declines
		const entries = await format.read(text, options);
		if (entries) {
			return entries;
		}
	}

	return readText(text, extension);
}
