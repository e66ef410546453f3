/** The build puts this in the place of Ink's `sanitizeAnsi`, which parses every styled text on every frame. Only colours pass. */
export default function sanitize(text: string): string {
	// eslint-disable-next-line no-control-regex -- these are what must go
	return text.replaceAll(/\u001B(?!\[[\d;]*m)|[\u0080-\u009F]/g, '');
}
