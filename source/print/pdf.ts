import {Buffer} from 'node:buffer';
import PdfDocument from 'pdfkit';
import {range} from '../engine/arrays.js';
import type {Card} from '../engine/card.js';
import {UserError} from '../engine/user-error.js';
import {quoted} from '../lists/report.js';
import {
	ink, lineHeight, type Align, type Block, type Box, type Fitted,
} from './blocks.js';
import {canEmbed, fontFile} from './fonts.js';
import type {Job} from './job.js';
import {pagesOf} from './pages.js';
import {papers} from './paper.js';

type Document = PDFKit.PDFDocument;

const cornerRadius = 5;
const shares: Record<Align, number> = {left: 0, center: 0.5, right: 1};

function drawText(document: Document, {lines, size, isBold}: Fitted, box: Box, align: Align): void {
	const top = box.y + ((box.height - (lines.length * size * lineHeight)) / 2);
	document.font(fontFile(isBold)).fontSize(size);
	for (const [index, line] of lines.entries()) {
		const text = line.normalize();
		const x = box.x + ((box.width - document.widthOfString(text)) * shares[align]);
		document.text(text, x, top + (index * size * lineHeight), {lineBreak: false});
	}
}

function drawGrid(document: Document, {box, columns, cells}: Extract<Block, {kind: 'grid'}>): void {
	const rows = cells.length / columns;
	const width = box.width / columns;
	const height = box.height / rows;
	const outline = (): Document => document.roundedRect(box.x, box.y, box.width, box.height, cornerRadius);
	for (const [index, cell] of cells.entries()) {
		const x = box.x + ((index % columns) * width);
		const y = box.y + (Math.floor(index / columns) * height);
		if (cell) {
			drawText(document, cell, {
				x, y, width, height,
			}, 'center');
		} else {
			document.save().roundedRect(x + 2, y + 2, width - 4, height - 4, 3).fill(ink.blank).restore();
		}
	}

	for (const column of range(columns - 1, 1)) {
		document.moveTo(box.x + (column * width), box.y).lineTo(box.x + (column * width), box.y + box.height);
	}

	for (const row of range(rows - 1, 1)) {
		document.moveTo(box.x, box.y + (row * height)).lineTo(box.x + box.width, box.y + (row * height));
	}

	document.lineWidth(0.5).stroke(ink.rule);
	outline().lineWidth(1.2).stroke(ink.text);
}

function draw(document: Document, block: Block): void {
	const {x, y, width, height} = block.box;
	if (block.kind === 'text') {
		drawText(document, block.content, block.box, block.align);
	} else if (block.kind === 'grid') {
		drawGrid(document, block);
	} else {
		document.moveTo(x, y).lineTo(x + width, y + height).lineWidth(0.5).dash(3, {}).stroke(ink.cut).undash();
	}
}

function refuseOtherScripts({set: {deck, goal}, title}: Job): void {
	const text = canEmbed(title, true) ? [...deck.items, ...deck.clues ?? [], goal?.title ?? ''].find(item => !canEmbed(item)) : title;
	if (text !== undefined) {
		const way = text === title ? 'Give another --title, or use' : 'Use';
		throw new UserError(`The PDF's font covers Latin, Greek and Cyrillic, and cannot print ${quoted(text)}. ${way} --out cards.html and print that from a browser.`);
	}
}

async function * chunksOf(job: Job, cards: Iterable<Card>): AsyncGenerator<Uint8Array> {
	const {width, height} = papers[job.paper];
	const document = new PdfDocument({autoFirstPage: false, font: fontFile(false), info: {Title: job.title, Creator: 'bingo'}});
	for (const page of pagesOf(job, cards)) {
		document.addPage({size: [width, height], margin: 0}).fillColor(ink.text);
		for (const block of page) {
			draw(document, block);
		}

		// PDFKit never waits for its reader, so each page is taken out before the next is drawn.
		const written: unknown = document.read();
		if (Buffer.isBuffer(written)) {
			yield written;
		}
	}

	document.end();
	for await (const rest of document) {
		yield Buffer.from(rest);
	}
}

export default function writePdf(job: Job, cards: Iterable<Card>): AsyncIterable<Uint8Array> {
	refuseOtherScripts(job);
	return chunksOf(job, cards);
}
