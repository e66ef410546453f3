import {count} from '../../text/phrases.js';
import {isBareHeading} from '../table/headings.js';
import {limitLines} from '../limits.js';
import {quoted} from '../report.js';
import type {Entries} from './format.js';
import {
	bullets, isComment, isMarked, stripBullet, stripMarkers,
} from './markers.js';
import {rowsOf} from './rows.js';

const separators = [
	...[...bullets].map(bullet => [bullet, 'bullets'] as const),
	['\t', 'tabs'],
	[';', 'semicolons'],
	[',', 'commas'],
	['、', 'commas'],
	['，', 'commas'],
] as const;

/** A list on one line, perhaps under a title. One comma makes no list: "Paris, Texas". */
function readOneLine(lines: readonly string[]): Entries | undefined {
	const line = lines.at(-1) ?? '';
	const pieces = (separator: string): number => line.split(separator, 1000).length;
	const most = Math.max(...separators.map(([separator]) => pieces(separator)));
	// The rarer separators win even when outnumbered, since items may hold commas.
	const [separator, name] = separators.find(([separator]) => pieces(separator) > Math.max(lines.length === 1 ? 2 : 8, most / 4)) ?? [];
	if (!separator || lines.slice(0, -1).some(title => title.split(separator).length > 2)) {
		return undefined;
	}

	return {
		texts: [...rowsOf(line, separator)].flat().map(text => stripBullet(text.trim())),
		kind: `one line separated by ${name}`,
		dropped: lines.slice(0, -1).map(title => `the title ${quoted(title)}`),
	};
}

/** A list that was run on over a few lines. As lines, it would be too short to play. */
function readRunOn(lines: readonly string[]): Entries | undefined {
	const pieces = lines.map(line => line.split(/[,;]/, 100));
	const isRunOn = lines.length > 1 && lines.length < 16 && pieces.slice(0, -1).every(({length}) => length > 3) && pieces.flat().every(({length}) => length <= 30);
	return isRunOn ? {texts: lines.flatMap(line => line.split(/[,;]/)), kind: 'lines separated by commas', dropped: []} : undefined;
}

/** In a bulleted or numbered list, a bare line is a title if it comes first or ends in a colon. */
function readMarked(lines: readonly string[]): Entries {
	const first = lines.findIndex(line => isMarked(line));
	const isHeading = (line: string, index: number): boolean => (index < first && first <= 2) || (!isMarked(line) && line.endsWith(':'));
	const headings = lines.filter((line, index) => isHeading(line, index));
	return {
		texts: lines.filter((line, index) => !isHeading(line, index)).map(line => stripMarkers(line)),
		kind: 'a bulleted or numbered list',
		dropped: headings.length > 3 ? [count(headings.length, 'heading')] : headings.map(title => `the title ${quoted(title)}`),
	};
}

function readLines(lines: readonly string[], extension: string): Entries {
	// A column pasted from a spreadsheet brings its heading. In a .txt file, "word" is a word.
	const headings = extension === 'txt' ? [] : lines.slice(0, 1).filter(line => isBareHeading(line));
	const hasEndCommas = lines.filter(line => /[,;]$/.test(line)).length > lines.length / 2;
	return {
		texts: lines.slice(headings.length).map(line => stripBullet(hasEndCommas ? line.replace(/[,;]$/, '') : line)),
		kind: 'one item a line',
		dropped: headings.map(heading => `the heading ${quoted(heading)}`),
	};
}

export function readText(text: string, extension: string): Entries {
	limitLines(text);
	const all = text.split('\n').map(line => line.trim()).filter(line => /[^-=_*\s]/.test(line) || (line !== '' && line.length < 3));
	const lines = all.filter(line => !isComment(line));
	const isList = lines.filter(line => isMarked(line)).length > lines.length / 2;
	const entries = (lines.length <= 2 ? readOneLine(lines) : undefined) ?? (isList ? readMarked(lines) : readRunOn(lines) ?? readLines(lines, extension));
	const comments = all.length - lines.length;
	return {...entries, dropped: [...(comments > 0 ? [count(comments, 'comment')] : []), ...entries.dropped]};
}
