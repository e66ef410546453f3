import type {Reading} from '../reading.js';

export const bullets = '•◦▪▫‣⁃●○■·\uF0B7\uF0A7';

// A dash or a star needs a space after it: "*gasp*" and "-5" are items.
const bullet = new RegExp(String.raw`^(?:[${bullets}]\s*|[-*+–—](?:\s+|$))`);
const checkBox = /^(?:\[[ xX✓]?](?:\s+|$)|[☐☑☒□✓✔]\uFE0F?\s*)/;
// Neither "7-Eleven", "1.5 litres" nor "10 - 3" is numbered.
const numbering = /^(?:\(?\d{1,5}[.)]\)?(?:\s+|$|(?=\p{L}{2}))|\d{1,5}(?::|\s[-–])\s+(?=[^\d\s])|\(?[a-z]\)\s+|[a-z]\.\s+)/u;

export function stripCheckBox(text: string): string {
	return text.replace(checkBox, '');
}

export function stripBullet(line: string): string {
	return stripCheckBox(line.replace(bullet, ''));
}

export function stripMarkers(line: string): string {
	return bullet.test(line) ? stripBullet(line) : stripCheckBox(line.replace(numbering, ''));
}

export function isMarked(line: string): boolean {
	return stripMarkers(line) !== line;
}

/** "#1 fan", "#blessed" and "# of cars" are items. */
export function isComment(line: string, {asFirstRelease = false}: Reading): boolean {
	return /^#(?:$|[\s#!=-]|[^\d\s]\S*\s)/.test(line) && (asFirstRelease || !line.startsWith('# of '));
}
