import {
	maxCells, maxNesting, tooDeep, tooMany,
} from '../limits.js';
import type {Format} from './format.js';
import {readTree, syntaxError} from './tree.js';

export const json: Format = {
	extensions: ['json'],
	// "[x] cow" and "[laughter]" begin lists of other kinds.
	recognises: ({lines}) => /^(?:{\s*(?:["“”'}]|\w+\s*:)|\[\s*(?:["“”'‘{[]|]$|-?\d+\s*,))/.test(lines.join('\n').trim()),
	async read(text, options) {
		if (!/^\s*[[{/]/.test(text)) {
			return undefined;
		}

		// JSON.parse gives no line for most errors, and has no bound on nesting.
		const {visit, parse, printParseErrorCode} = await import('jsonc-parser');
		const forgiving = {allowTrailingComma: true};
		let depth = 0;
		let values = 0;
		const tick = (): void => {
			if (++values > maxCells) {
				throw tooMany();
			}
		};

		const enter = (): void => {
			tick();
			if (++depth > maxNesting) {
				throw tooDeep();
			}
		};

		const leave = (): void => {
			depth--;
		};

		visit(text, {
			onLiteralValue: tick,
			onArrayBegin: enter,
			onObjectBegin: enter,
			onArrayEnd: leave,
			onObjectEnd: leave,
			onError(code, _offset, _length, line) {
				throw syntaxError('JSON', text, line + 1, printParseErrorCode(code).replaceAll(/\B[A-Z]/g, ' $&').toLowerCase());
			},
		}, forgiving);
		return readTree(parse(text, [], forgiving), 'JSON', options);
	},
};
