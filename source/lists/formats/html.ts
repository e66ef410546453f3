import {decodeHTMLStrict} from 'entities';

// Only real tags go: "<your name>" and "a < b" are text.
const breaks = /<\/?(?:br|div|p|li|ul|ol|hr|tr|td)(?:\s[^<>]*)?\/?>/gi;
const inline = /<\/?(?:a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|kbd|img|ruby|rb|table|tbody)(?:\s[\w-]+=[^<>]*)?\/?>|<rt>[^<]*<\/rt>/gi;

export function stripTags(html: string): string {
	return html.replaceAll(breaks, ' ').replaceAll(inline, '');
}

export function textOfHtml(html: string): string {
	return decodeHTMLStrict(stripTags(html));
}
