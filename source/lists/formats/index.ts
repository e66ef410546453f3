import type {Table} from '../table/table.js';
import {anki} from './anki.js';
import {csv} from './csv.js';
import type {Format, Hints} from './format.js';
import {json, jsonLines} from './json.js';
import {markdown} from './markdown.js';
import {playlist} from './playlist.js';
import {script} from './script.js';
import {readText} from './text.js';
import {yaml} from './yaml.js';

// The most distinctive come first. What none of them takes is plain text.
const formats: readonly Format[] = [playlist, anki, jsonLines, json, script, yaml, markdown, csv];
const firstFormats: readonly Format[] = [json, yaml, markdown, csv];

export async function parseText(text: string, hints: Hints): Promise<Table> {
	// A list copied from a chat or a README comes in a code fence, which may name its format.
	const fence = /^\s*```(\w*) *\n/.exec(text);
	if (fence && text.indexOf('```', fence[0].length) === text.trimEnd().length - 3) {
		return parseText(`\n${text.trimEnd().slice(fence[0].length, -3)}`, {...hints, extension: fence[1]?.toLowerCase() ?? ''});
	}

	const lines = text.slice(0, 50_000).split('\n').filter(line => line.trim() !== '').slice(0, 200).map(line => line.slice(0, 1000));
	const known = hints.asFirstRelease ? firstFormats : formats;
	const named = known.filter(format => format.extensions.includes(hints.extension));
	const recognised = known.filter(format => format.recognises(lines, hints));
	for (const format of new Set([...recognised.filter(({isUnmistakable}) => isUnmistakable), ...named, ...recognised])) {
		// eslint-disable-next-line no-await-in-loop -- each is tried only if the one before declines
		const table = await format.read(text, hints);
		if (table) {
			return table;
		}
	}

	return readText(text, hints);
}
