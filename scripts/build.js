import {chmod, cp, rm} from 'node:fs/promises';
import path from 'node:path';
import {build} from 'esbuild';

const empty = {contents: 'export default undefined'};

/** Replaces the parts of Ink that cost the most. docs/architecture.md has the reasons. */
const fasterInk = {
	name: 'faster-ink',
	setup({onResolve, onLoad}) {
		onLoad({filter: /[\\/]ink[\\/]build[\\/]devtools\.js$/}, () => empty);
		onResolve({filter: /^\.\/output\.js$/}, ({importer}) =>
			/[\\/]ink[\\/]build[\\/]/.test(importer) ? {path: path.resolve('source/terminal/ink-canvas.ts')} : undefined);
	},
};

await rm('dist', {recursive: true, force: true});
await build({
	entryPoints: ['source/cli.ts', 'source/odds-worker.ts'],
	outdir: 'dist',
	bundle: true,
	splitting: true,
	format: 'esm',
	platform: 'node',
	target: 'node20',
	mainFields: ['module', 'main'],
	define: {'process.env.NODE_ENV': '"production"'},
	banner: {js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);'},
	external: ['pdfkit', 'fontkit'],
	plugins: [fasterInk],
});
await cp('source/items/packs', 'dist/packs', {recursive: true});
await chmod('dist/cli.js', 0o755);
