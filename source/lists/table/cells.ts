const notText = /^(?:true|false|yes|no|n\/a|https?:\S+|[\d\s.,:/+-]*(?:t[\d:.+]+z?|[ap]m|e[+-]?\d+|usd|eur|gbp|pts?)|\d{1,2}[ -]\p{L}{3,9}[ -]\d{2,4}|\p{L}{3,9} \d{1,2}, \d{4})$/iu;

/** Whether a cell reads as words or pictures, and not as a number, a date, a flag or an address. */
export function isText(cell: string): boolean {
	const start = cell.slice(0, 100);
	return /[\p{L}\p{Extended_Pictographic}×÷=]|\d [+*-] \d/u.test(start) && !notText.test(start);
}

export function filled(cells: readonly string[]): string[] {
	return cells.filter(cell => cell !== '');
}

/** The first few hundred cells of a column, which are enough to judge it by. */
export function sampleOf(rows: ReadonlyArray<readonly string[]>, column: number): string[] {
	return filled(rows.slice(0, 500).map(row => row[column] ?? ''));
}

export function widthOfTable(rows: ReadonlyArray<readonly string[]>): number {
	return Math.max(0, ...new Set(rows.map(row => row.length)));
}
