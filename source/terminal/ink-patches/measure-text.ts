import widestLine from './widest-line.js';

/** Ink's own keeps every text that it has ever measured, so memory grows for as long as a game lasts. */
export default function measureText(text: string): {width: number; height: number} {
	return {width: widestLine(text), height: text === '' ? 0 : text.split('\n').length};
}
