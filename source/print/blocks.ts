// What a page is made of, in points from its top left. The PDF and the HTML draw the same blocks.

export type Box = {readonly x: number; readonly y: number; readonly width: number; readonly height: number};

/** Text at a size that fits its box, and the lines that it takes there. */
export type Fitted = {readonly text: string; readonly lines: readonly string[]; readonly size: number; readonly isBold: boolean};

export type Align = 'left' | 'center' | 'right';

export type Block = {readonly box: Box} & (
	| {readonly kind: 'text'; readonly content: Fitted; readonly align: Align}
	/** An undefined cell is a blank. */
	| {readonly kind: 'grid'; readonly columns: number; readonly cells: ReadonlyArray<Fitted | undefined>}
	/** A dashed line to cut along: a box with no width or no height. */
	| {readonly kind: 'cut'}
);

export type Page = readonly Block[];

export const lineHeight = 1.2;

export const ink = {
	text: '#111111', rule: '#555555', cut: '#bbbbbb', blank: '#f0f0f0',
};
