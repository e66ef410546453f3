import {Buffer} from 'node:buffer';
import PdfDocument from 'pdfkit';
import type {Card} from '../engine/card.js';
import {fontFile} from './fonts.js';
import {colourOf} from './inks.js';
import type {Job} from './job.js';
import {layoutOf} from './layout.js';
import {pagesOf} from './pages.js';
import {draw} from './pdf-blocks.js';
import {refuseUnprintable} from './pdf-limits.js';
import {pictureDrawer} from './pdf-pictures.js';

async function * chunksOf(job: Job, cards: Iterable<Card>): AsyncGenerator<Uint8Array> {
	const {width, height} = layoutOf(job).sheet;
	// Some pictures are partly transparent, which came with version 1.4.
	const document = new PdfDocument({
		autoFirstPage: false, pdfVersion: '1.4', font: fontFile(false), info: {Title: job.title, Creator: 'bingo'},
	});
	const pen = {document, colour: colourOf(job), drawPicture: pictureDrawer(document)};
	for (const {blocks} of pagesOf(job, cards)) {
		document.addPage({size: [width, height], margin: 0});
		for (const block of blocks) {
			draw(pen, block);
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
	refuseUnprintable(job);
	return chunksOf(job, cards);
}
