import type {Token} from 'markdown-it/index.js';
import {count} from '../../text/phrases.js';
import {
	limitLines, maxItemLength, maxNesting, tooDeep,
} from '../limits.js';
import {readTable} from '../table/index.js';
import type {Format} from './format.js';
import {isMarked, stripCheckBox} from './markers.js';

// No amount of markup makes a longer item fit, so it goes on as it is, to be refused.
const longestParsed = maxItemLength * 20;

/** The words of a line, without emphasis or link addresses. */
function wordsOf(tokens: readonly Token[]): string {
	return tokens.map(token => token.type.endsWith('break') ? ' ' : token.content).join('');
}

const listLine = /^\s*(?:[-*+]|\d+[.)])\s/;

/** A line that could be an item whose writer left out the bullet. */
const isBare = (line: string): boolean => /^[\p{L}\p{N}].{0,58}[^.:!?]$/u.test(line) && !listLine.test(line) && !line.includes('|');

/** By the standard, a bare line runs on from the item above. That is right only when that item was long enough to wrap. */
function bulletBareLines(lines: readonly string[]): string {
	let isAfterShortItem = false;
	return lines.map(line => {
		const mended = isAfterShortItem && isBare(line) ? `- ${line}` : line;
		isAfterShortItem = listLine.test(mended) && mended.length < 60;
		return mended;
	}).join('\n');
}

export const markdown: Format = {
	extensions: ['md', 'markdown'],
	recognises({lines}) {
		const listed = lines.filter(line => listLine.test(line));
		const hasProse = lines[0]?.startsWith('# ') === true && lines.some(line => !isMarked(line.trim()) && /^[^#].*\.$/.test(line));
		const hasMarkup = hasProse || lines.some(line => /^#{2,6} \S|]\(\S+\)|\*\*\S.*\*\*/.test(line));
		return (hasMarkup && listed.length > lines.length / 3) || lines.some(line => /^\|? *:?-{3,}:? *\|/.test(line));
	},
	async read(text, options) {
		// The parser takes a kilobyte a line.
		limitLines(text);
		const lines = text.replace(/^---\n(?:\w+:.*\n(?:[ -].*\n)*?)+---\n/, '').replaceAll(/<!--[^<]*?-->/g, '').split('\n');
		if (lines.filter(line => isBare(line)).length >= Math.max(3, lines.filter(line => listLine.test(line) || line.includes('|')).length)) {
			return undefined;
		}

		const {default: createParser} = await import('markdown-it');
		const parser = createParser();
		// Blocks first, and inline text one item at a time: that holds a fraction of the tokens in memory.
		const tokens: Token[] = [];
		const references = {};
		parser.block.parse(bulletBareLines(lines), parser, references, tokens);
		const inline = (source: string): string => source.length > longestParsed ? source : wordsOf(parser.parseInline(source, references)[0]?.children ?? []);

		const texts: string[] = [];
		const rows: string[][] = [];
		let others = 0;
		for (const [index, token] of tokens.entries()) {
			if (token.level > maxNesting * 2) {
				throw tooDeep();
			}

			if (token.type === 'tr_open') {
				rows.push([]);
			} else if (token.type !== 'inline') {
				continue;
			} else if (tokens[index - 2]?.type === 'list_item_open') {
				texts.push(inline(stripCheckBox(token.content)));
			} else if (/^t[dh]_open$/.test(tokens[index - 1]?.type ?? '')) {
				rows.at(-1)?.push(inline(token.content));
			} else {
				others++;
			}
		}

		if (rows.length > texts.length) {
			return readTable(rows, 'a Markdown table', options, true);
		}

		return texts.length === 0 ? undefined : {texts, kind: 'a Markdown list', dropped: others > 0 ? [`headings and prose (${count(others, 'block')})`] : []};
	},
};
