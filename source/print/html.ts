import type {Card} from '../engine/card.js';
import {
	ink, lineHeight, type Block, type Box, type Fitted,
} from './blocks.js';
import type {Job} from './job.js';
import {pagesOf} from './pages.js';
import {papers} from './paper.js';

const entities: Record<string, string> = {
	'&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;',
};

const escape = (text: string): string => text.replaceAll(/[&<>"]/g, character => entities[character] ?? character);

const points = (value: number): string => `${Math.floor(value * 10) / 10}pt`;

const placed = ({x, y, width, height}: Box): string => `left:${points(x)};top:${points(y)};width:${points(width)};height:${points(height)}`;

/** The browser breaks the lines itself, as only it knows its fonts and how each script joins. */
function paragraph(content: Fitted | undefined): string {
	const tag = content?.isBold ? 'h2' : 'p';
	return content ? `<${tag} dir="auto" style="font-size:${points(content.size)}">${escape(content.text)}</${tag}>` : '<p class="blank"></p>';
}

function element(block: Block): string {
	switch (block.kind) {
		case 'text': {
			return `<div class="${block.align}" style="${placed(block.box)}">${paragraph(block.content)}</div>`;
		}

		case 'grid': {
			return `<div class="grid" style="${placed(block.box)};--columns:${block.columns}">${block.cells.map(cell => paragraph(cell)).join('')}</div>`;
		}

		case 'cut': {
			return `<div class="cut" style="${placed(block.box)}"></div>`;
		}
	}
}

function head({title, paper}: Job): string {
	const {width, height} = papers[paper];
	return `<!doctype html>
<html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escape(title)}</title>
<style>
@page{size:${paper};margin:0}
*{box-sizing:border-box;margin:0}
body{color:${ink.text};font:10pt/${lineHeight} "DejaVu Sans",Verdana,sans-serif;overflow-wrap:anywhere}
section{position:relative;width:${points(width)};height:${points(height - 1)};background:#fff}
section+section{break-before:page}
div{position:absolute;display:flex;align-items:center}
.center{justify-content:center;text-align:center}
.right{justify-content:end;text-align:right}
.cut{border:dashed ${ink.cut};border-width:.5pt 0 0 .5pt}
.grid{display:grid;align-items:stretch;grid-template-columns:repeat(var(--columns),minmax(0,1fr));grid-auto-rows:minmax(0,1fr);border:1.2pt solid;border-radius:5pt}
.grid>*{display:flex;align-items:center;justify-content:center;text-align:center;padding:0 1pt;border:solid ${ink.rule};border-width:.5pt 0 0 .5pt;margin:-.5pt 0 0 -.5pt}
.blank{background:${ink.blank};print-color-adjust:exact}
@media screen{body{background:#ddd}section{margin:12pt auto;content-visibility:auto}}
</style>
`;
}

export default function * writeHtml(job: Job, cards: Iterable<Card>): Generator<string> {
	yield head(job);
	for (const page of pagesOf(job, cards)) {
		yield `<section>\n${page.map(block => element(block)).join('\n')}\n</section>\n`;
	}

	yield '</html>\n';
}
