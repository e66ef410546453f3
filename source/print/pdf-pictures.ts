import drawSvg from 'svg-to-pdfkit';
import type {Box} from './blocks.js';
import {drawingOf} from './drawings.js';

type Document = PDFKit.PDFDocument;

export type DrawPicture = (emoji: string, box: Box) => void;

const side = 32;

/** PDFKit has no forms, and draws only on its `page`, so a stand-in for the page takes the drawing. */
function formOf(document: Document, svg: string): PDFKit.PDFKitReference {
	const {page} = document;
	const [xobjects, states, patterns] = [{}, {}, {}];
	const form = document.ref({
		Type: 'XObject', Subtype: 'Form', BBox: [0, 0, side, side], Resources: {XObject: xobjects, ExtGState: states, Pattern: patterns},
	});
	// Gradients are placed by the current matrix, so the page's flip is undone meanwhile.
	document.save().transform(1, 0, 0, -1, 0, page.height);
	document.page = {
		...page, xobjects, ext_gstates: states, patterns, write: form.write.bind(form),
	};
	drawSvg(document, svg, 0, 0, {width: side, height: side, assumePt: true});
	document.page = page;
	document.restore();
	form.end(undefined);
	return form;
}

/** Each picture is stored once, however many cards show it. */
export function pictureDrawer(document: Document): DrawPicture {
	const forms = new Map<string, PDFKit.PDFKitReference>();
	return (emoji, {x, y, width}) => {
		const form = forms.get(emoji) ?? formOf(document, drawingOf(emoji) ?? '');
		forms.set(emoji, form);
		Object.assign(document.page.xobjects, {[`E${form.id}`]: form});
		document.addContent(`q ${[width / side, 0, 0, width / side, x, y].map(value => Number(value.toFixed(2))).join(' ')} cm /E${form.id} Do Q`);
	};
}
