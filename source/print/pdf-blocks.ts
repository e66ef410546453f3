import {at} from '../engine/arrays.js';
import {
	heightOf, lineHeight, type Align, type Block, type BlockOf, type Box, type Face, type Fitted,
} from './blocks.js';
import {
	centred, inset, linesBetween, splitTop, tiles,
} from './boxes.js';
import {fontFile} from './fonts.js';
import {ink, type Colour} from './inks.js';
import type {DrawPicture} from './pdf-pictures.js';

type Document = PDFKit.PDFDocument;

export type Pen = {readonly document: Document; readonly colour: Colour; readonly drawPicture: DrawPicture};

const cornerRadius = 5;
const shares: Record<Align, number> = {left: 0, center: 0.5, right: 1};

const line = (document: Document, {x, y, width, height}: Box): Document => document.moveTo(x, y).lineTo(x + width, y + height);
const rounded = (document: Document, {x, y, width, height}: Box, radius: number): Document => document.roundedRect(x, y, width, height, radius);
const square = (document: Document, {x, y, width, height}: Box): Document => document.rect(x, y, width, height);

function drawText(document: Document, content: Fitted, box: Box, align: Align): void {
	const top = box.y + ((box.height - heightOf(content)) / 2);
	document.font(fontFile(content.isBold)).fontSize(content.size);
	for (const [index, words] of content.lines.entries()) {
		const text = words.normalize();
		const x = box.x + ((box.width - document.widthOfString(text)) * shares[align]);
		document.text(text, x, top + (index * content.size * lineHeight), {lineBreak: false});
	}
}

function drawFace({document, colour, drawPicture}: Pen, face: Face | undefined, box: Box): void {
	if (!face || face.isFree) {
		rounded(document, inset(box, 2), 3).fill(colour.tint).fillColor(ink.text);
	}

	if (face?.picture) {
		const {emoji, size, band} = face.picture;
		const [above, below] = splitTop(centred(box, box.width, size + band), size);
		drawPicture(emoji, centred(above, size, size));
		drawText(document, face.content, below, 'center');
	} else if (face) {
		drawText(document, face.content, box, 'center');
	}
}

function drawGrid(pen: Pen, {box, columns, cells}: BlockOf<'grid'>): void {
	const {document, colour} = pen;
	document.fillColor(ink.text);
	for (const [index, place] of tiles(box, columns, cells.length / columns).entries()) {
		drawFace(pen, cells[index], place);
	}

	for (const between of linesBetween(box, columns, cells.length / columns)) {
		line(document, between);
	}

	document.lineWidth(0.5).stroke(colour.strong);
	rounded(document, box, cornerRadius).lineWidth(1.4).stroke(colour.strong);
}

function drawDiagram({document, colour}: Pen, {box, columns, cells}: BlockOf<'diagram'>): void {
	const rows = cells.length / columns;
	square(document, box);
	for (const between of linesBetween(box, columns, rows)) {
		line(document, between);
	}

	document.lineWidth(0.3).stroke(ink.faint);
	for (const place of tiles(box, columns, rows).filter((_, index) => at(cells, index))) {
		square(document, inset(place, place.width * 0.1));
	}

	document.fill(colour.strong);
}

export function draw(pen: Pen, block: Block): void {
	const {document, colour} = pen;
	switch (block.kind) {
		case 'text': {
			drawText(document.fillColor(block.isColoured ? colour.strong : ink.text), block.content, block.box, block.align);
			break;
		}

		case 'grid': {
			drawGrid(pen, block);
			break;
		}

		case 'diagram': {
			drawDiagram(pen, block);
			break;
		}

		case 'picture': {
			pen.drawPicture(block.emoji, block.box);
			break;
		}

		case 'rule': {
			line(document, block.box).lineWidth(0.5).stroke(ink.text);
			break;
		}

		case 'cut': {
			line(document, block.box).lineWidth(0.5).dash(3, {}).stroke(ink.cut).undash();
			break;
		}
	}
}
