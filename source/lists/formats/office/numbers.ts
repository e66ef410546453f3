import {
	format, getFormatDateInfo, isDateFormat, isValidFormat,
} from 'numfmt';
import {builtInFormats} from './built-in-formats.js';
import {child, children, type Element} from './xml.js';

// Patterns are slow to parse. Excel itself allows this length, and about 250 of them.
const maxPatternLength = 255;
const maxPatterns = 2000;

const daysTo1904 = 1462;
const daysTo1970 = 25_569;
const dayLength = 86_400_000;

/** A cell's value as its style shows it. */
export type Numbers = {
	readonly number: (value: number, style: number) => string;
	readonly date: (iso: string, style: number) => string;
};

/** A length of time is the same whichever year the days are counted from. */
function showsDay(pattern: string): boolean {
	const {year, month, day, seconds} = getFormatDateInfo(pattern);
	// The library reports the minutes of "mm:ss" as a month.
	return year || day || (month && !seconds);
}

function formatted(pattern: string, value: number): string | undefined {
	try {
		return format(pattern, value, {throws: false});
	} catch {
		// Despite that option, it throws on day 60 in the Hijri calendar, or on the months of an unknown calendar.
		return undefined;
	}
}

function serialOf(iso: string): number {
	const local = iso.replace(/Z$/, '');
	const full = /^T?\d\d:/.test(local) ? `1899-12-30T${local.replace('T', '')}` : local;
	return (Date.parse(`${full}${full.includes('T') ? '' : 'T00:00'}Z`) / dayLength) + daysTo1970;
}

export function numbersOf(styles: Element, {from1904, asFirstRelease}: {readonly from1904: boolean; readonly asFirstRelease: boolean}): Numbers {
	const byId = new Map<string | undefined, string>(builtInFormats(asFirstRelease));
	for (const {attributes: {numFmtId: id, formatCode: code = 'General'}} of children(child(styles, 'numFmts'), 'numFmt').slice(0, maxPatterns)) {
		byId.set(id, code.length <= maxPatternLength && (asFirstRelease || isValidFormat(code)) ? code : 'General');
	}

	const withDays = new Set([...byId.values()].filter(pattern => showsDay(pattern)));
	const patterns = children(child(styles, 'cellXfs'), 'xf').map(({attributes}) => byId.get(attributes.numFmtId));
	return {
		number(value, style) {
			const pattern = patterns[style] ?? 'General';
			const serial = from1904 && !asFirstRelease && withDays.has(pattern) ? value + daysTo1904 : value;
			return (pattern === 'General' ? undefined : formatted(pattern, serial)) ?? String(Number(value.toPrecision(15)));
		},
		date(iso, style) {
			if (asFirstRelease) {
				return iso;
			}

			const pattern = patterns[style] ?? 'General';
			const serial = serialOf(iso);
			// Serial numbers are true only from March 1900.
			const canFormat = isDateFormat(pattern) && serial >= (withDays.has(pattern) ? 61 : 0);
			return (canFormat ? formatted(pattern, serial) : undefined) ?? iso.replace(/T00:00(?::00(?:\.0+)?)?Z?$/, '');
		},
	};
}
