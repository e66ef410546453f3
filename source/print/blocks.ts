// What a page is made of, in points from its top left. The PDF and the HTML draw the same blocks.

export type Size = {readonly width: number; readonly height: number};

export type Box = Size & {readonly x: number; readonly y: number};

/** Text at a size that fits its box, and the lines that it takes there. */
export type Fitted = {readonly text: string; readonly lines: readonly string[]; readonly size: number; readonly isBold: boolean};

export type Align = 'left' | 'center' | 'right';

/** What a cell shows. `band` is the height that is kept for the words under a picture. */
export type Face = {
	readonly content: Fitted;
	readonly picture?: {readonly emoji: string; readonly size: number; readonly band: number};
	readonly isFree?: boolean;
};

export type Block = {readonly box: Box} & (
	| {readonly kind: 'text'; readonly content: Fitted; readonly align: Align; readonly isColoured?: boolean}
	/** An undefined cell is a blank. Most cells have the type size `size`. `card` is the number of the card that this is. */
	| {readonly kind: 'grid'; readonly columns: number; readonly cells: ReadonlyArray<Face | undefined>; readonly size: number; readonly card?: number}
	/** One form of a goal. */
	| {readonly kind: 'diagram'; readonly columns: number; readonly cells: readonly boolean[]}
	| {readonly kind: 'picture'; readonly emoji: string}
	/** A dashed line to cut along, or a plain one to write on: a box with no width or no height. */
	| {readonly kind: 'cut' | 'rule'}
);

export type BlockOf<Kind> = Extract<Block, {kind: Kind}>;

export type Page = {readonly blocks: readonly Block[]; readonly isCallers: boolean};

export const lineHeight = 1.2;

export const heightOf = ({lines, size}: Fitted): number => lines.length * size * lineHeight;

export function text(box: Box, content: Fitted, align: Align, isColoured = false): Block {
	return {
		kind: 'text', box, content, align, isColoured,
	};
}
