const date = 'yyyy-mm-dd';

// The codes of printed sets depend on these.
const firstFormats: ReadonlyArray<readonly [string, ...number[]]> = [
	['0', 1],
	['0.00', 2],
	['#,##0', 3],
	['#,##0.00', 4],
	['0%', 9],
	['0.00%', 10],
	['# ?/?', 12],
	['# ??/??', 13],
	[date, 14],
	['d-mmm-yy', 15],
	['d-mmm', 16],
	['mmm-yy', 17],
	['h:mm AM/PM', 18],
	['h:mm:ss AM/PM', 19],
	['h:mm', 20],
	['h:mm:ss', 21],
	[`${date} h:mm`, 22],
];

// The East Asian (27 to 36, 50 to 58) and Thai (59 to 81) formats follow a locale that the file does not name, so they get neutral forms.
const laterFormats: typeof firstFormats = [
	['$#,##0;($#,##0)', 5, 6],
	['$#,##0.00;($#,##0.00)', 7, 8],
	['0.00E+00', 11],
	['#,##0;(#,##0)', 37, 38, 63, 64],
	['#,##0.00;(#,##0.00)', 39, 40, 65, 66],
	['#,##0;(#,##0);-', 41],
	['$#,##0;$(#,##0);$-', 42],
	['#,##0.00;(#,##0.00);-', 43],
	['$#,##0.00;$(#,##0.00);$-', 44],
	['mm:ss', 45, 78],
	['[h]:mm:ss', 46, 79],
	['mm:ss.0', 47, 80],
	['##0.0E+0', 48],
	[date, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58, 71, 81],
	// Times in Chinese, and dates in Japanese and Korean.
	[`[>=1]${date};h:mm`, 34, 35, 55, 56],
	['h:mm', 32, 75],
	['h:mm:ss', 33, 76],
	['0', 59],
	['0.00', 60],
	['#,##0', 61],
	['#,##0.00', 62],
	['0%', 67],
	['0.00%', 68],
	['# ?/?', 69],
	['# ??/??', 70],
	['d-mmm-yy', 72],
	['d-mmm', 73],
	['mmm-yy', 74],
	[`${date} h:mm`, 77],
];

/** The number formats that a file names only by their number. Without them a date would be read as 45123. */
export function builtInFormats(asFirstRelease: boolean): Array<[string, string]> {
	return [...firstFormats, ...(asFirstRelease ? [] : laterFormats)].flatMap(([pattern, ...ids]) => ids.map((id): [string, string] => [String(id), pattern]));
}
