import {clean} from '../text/clean.js';

/** A piece of a user's file, made safe and short enough for a message. */
export function quoted(text: string): string {
	const shown = clean(text.slice(0, 200));
	return `"${shown.length > 40 ? `${clean(shown.slice(0, 37))}...` : shown}"`;
}
