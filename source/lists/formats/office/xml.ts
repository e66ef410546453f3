import {SaxesParser} from 'saxes';

type Element = {readonly path: string; readonly attributes: Record<string, string>; readonly text: string};

/** Visits each element as it closes. Its path is its parent's name and its own: "row/c". */
export function walk(xml: string, visit: (element: Element) => void): void {
	const parser = new SaxesParser();
	const names: string[] = [];
	let text = '';
	parser.on('opentag', ({name}) => {
		names.push(name.replace(/^.*:/, ''));
		text = '';
	});
	parser.on('text', piece => {
		text += piece;
	});
	parser.on('closetag', ({attributes}) => {
		visit({path: names.slice(-2).join('/'), attributes, text});
		names.pop();
	});
	parser.write(xml);
}

export function attributesOf(xml: string, wanted: string): Array<Record<string, string>> {
	const found: Array<Record<string, string>> = [];
	walk(xml, ({path, attributes}) => {
		if (path === wanted) {
			found.push(attributes);
		}
	});
	return found;
}
