import type {JSX} from 'preact';

const pathOf = (rows: readonly string[]): string => rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map(({0: {length}, index}) => `M${index} ${y}h${length}v1h-${length}z`)).join('');

/** Black on white in both themes, with the border that the rows come with: scanners need both. */
export function QrCode({rows}: {readonly rows: readonly string[]}): JSX.Element {
	return (
		<svg className='qr' viewBox={`0 0 ${rows.length} ${rows.length}`} role='img' aria-label='QR code of the address'>
			<rect width={rows.length} height={rows.length} fill='#fff'/>
			<path d={pathOf(rows)} fill='#000'/>
		</svg>
	);
}
