import {widthOf} from '../../text/width.js';

/** The package that Ink uses needs the Unicode tables even for Latin text, and they are slow to load. */
export default function widestLine(text: string): number {
	return text.includes('\n') ? Math.max(...text.split('\n').map(line => widthOf(line))) : widthOf(text);
}
