import sliceAnsi from 'slice-ansi';
import {widthOf} from '../text/width.js';

type Clip = Partial<Record<'x1' | 'x2' | 'y1' | 'y2', number>>;
type Transformer = (line: string, index: number) => string;

/** A run of styled text in a row. It closes its own styles. */
type Span = {readonly x: number; readonly width: number; readonly text: string};

export function measureBlock(block: string): {width: number; height: number} {
	const lines = block === '' ? [] : block.split('\n');
	return {width: Math.max(0, ...lines.map(line => widthOf(line))), height: lines.length};
}

/** The part of a span between two columns. */
function cut(span: Span, from: number, to: number): Span | undefined {
	const x = Math.max(span.x, from);
	const end = Math.min(span.x + span.width, to);
	if (end <= x || end - x === span.width) {
		return end > x ? span : undefined;
	}

	const text = sliceAnsi(span.text, x - span.x, end - span.x);
	return {x, width: widthOf(text), text};
}

// A <Text> that has not rendered again hands over the same transformer, so its spans can be used again.
const drawn = new WeakMap<Transformer, {x: number; block: string; spans: Span[]}>();

function spansOf(x: number, block: string, transformers: readonly Transformer[]): Span[] {
	const key = transformers.length === 1 ? transformers[0] : undefined;
	const last = key && drawn.get(key);
	if (last?.x === x && last.block === block) {
		return last.spans;
	}

	const spans = block.split('\n').map((line, index) => {
		let text = line;
		for (const transform of transformers) {
			text = transform(text, index);
		}

		return {x, width: widthOf(line), text};
	});
	if (key) {
		drawn.set(key, {x, block, spans});
	}

	return spans;
}

function join(spans: Span[]): string {
	let line = '';
	let column = 0;
	for (const {x, width, text} of spans.sort((a, b) => a.x - b.x)) {
		line += ' '.repeat(Math.max(0, x - column)) + text;
		column = x + width;
	}

	return line;
}

/**
The build puts this in the place of Ink's `Output`, and it draws the same picture.
Ink's own makes an object of every character on the screen for every frame, which is most of what a key costs.
*/
export default class Canvas {
	private readonly rows: Span[][];
	private readonly clips: Clip[] = [];

	constructor({height}: {height: number}) {
		this.rows = Array.from({length: height}, () => []);
	}

	clip(clip: Clip): void {
		const {x1, x2, y1, y2} = this.clips.at(-1) ?? {};
		this.clips.push({
			x1: clip.x1 ?? x1, x2: clip.x2 ?? x2, y1: clip.y1 ?? y1, y2: clip.y2 ?? y2,
		});
	}

	unclip(): void {
		this.clips.pop();
	}

	write(x: number, top: number, block: string, {transformers}: {transformers: readonly Transformer[]}): void {
		const {x1 = 0, x2 = Infinity, y1 = 0, y2 = Infinity} = this.clips.at(-1) ?? {};
		let y = top;
		for (const span of spansOf(x, block, transformers)) {
			const shown = y >= y1 && y < y2 ? cut(span, x1, x2) : undefined;
			if (shown) {
				this.place(y, shown);
			}

			y++;
		}
	}

	get(): {output: string; height: number} {
		return {output: this.rows.map(spans => join(spans).trimEnd()).join('\n'), height: this.rows.length};
	}

	/** Later text covers earlier. */
	private place(y: number, span: Span): void {
		const end = span.x + span.width;
		const row = this.rows[y];
		if (row?.some(under => under.x < end && under.x + under.width > span.x)) {
			this.rows[y] = row.flatMap(under => [cut(under, 0, span.x) ?? [], cut(under, end, Infinity) ?? []].flat());
		}

		this.rows[y]?.push(span);
	}
}
