// Modules that the bundle swaps for quicker ones. The source runs without any of this, only more slowly.
import {readFile} from 'node:fs/promises';

/** These build Unicode tables as they load, and a game in Latin letters never calls them. */
export const lazyPackages = ['string-width', 'slice-ansi', 'wrap-ansi', 'cli-truncate'];

const loadOnFirstCall = name => `
	const file = './${name}.cjs';
	let real;
	export default (...parameters) => (real ??= require(file).default)(...parameters);`;

/** What is imported, from which folder, and what it gets instead. The first match wins. */
const swaps = [
	['./output.js', '/ink/build/', 'export {default} from "./source/terminal/ink-canvas.ts"'],
	['./sanitize-ansi.js', '/ink/build/', 'export {default} from "./source/terminal/ink-sanitize.ts"'],
	// Ink's own keeps every text that it has ever measured.
	['./measure-text.js', '/ink/build/', 'export {measureBlock as default} from "./source/terminal/ink-canvas.ts"'],
	// It is asked only about texts, which have no padding or border to subtract.
	['./get-max-width.js', '/ink/build/', 'export default node => node.getComputedWidth()'],
	['./devtools.js', '/ink/build/', ''],
	['string-width', '/node_modules/widest-line/', 'export {widthOf as default} from "./source/text/width.ts"'],
	...lazyPackages.map(name => [name, '', loadOnFirstCall(name)]),
	// Commander needs it only for commands that are programs of their own.
	['node:child_process', '/node_modules/commander/', 'module.exports = {}'],
	// A real import runs every one of its getters.
	['node:process', '', 'module.exports = globalThis.process'],
];

export const speedUps = {
	name: 'speed-ups',
	setup({onResolve, onLoad}) {
		onResolve({filter: /./}, ({path, importer}) => {
			const index = swaps.findIndex(([name, folder]) => name === path && importer.replaceAll('\\', '/').includes(folder));
			return index === -1 ? undefined : {path: String(index), namespace: 'swap'};
		});
		onLoad({filter: /./, namespace: 'swap'}, ({path}) => ({contents: swaps[path][2], resolveDir: '.'}));
		// Where there is a `fetch`, Yoga loads all of it just to decode a data: address.
		onLoad({filter: /yoga-wasm-base64-esm\.js$/}, async ({path}) => ({contents: `const fetch = undefined;${await readFile(path, 'utf8')}`}));
	},
};
