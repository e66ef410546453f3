import {chmod, cp, rm} from 'node:fs/promises';
import process from 'node:process';
import {build} from 'esbuild';
import {lazyPackages, speedUps} from './speed-ups.js';

const common = {
	outdir: 'dist', bundle: true, platform: 'node', target: 'node20', minify: !process.argv.includes('--readable'),
};

await rm('dist', {recursive: true, force: true});
await build({
	...common,
	entryPoints: ['source/cli.ts', 'source/odds-worker.ts'],
	format: 'esm',
	splitting: true,
	// The main file of jsonc-parser hides its imports from bundlers.
	mainFields: ['module', 'main'],
	define: {'process.env.NODE_ENV': '"production"'},
	banner: {js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);'},
	// They read data files from their own folders.
	external: ['pdfkit', 'fontkit'],
	plugins: [speedUps],
});
await build({
	...common, entryPoints: Object.fromEntries(lazyPackages.map(name => [name, name])), format: 'cjs', outExtension: {'.js': '.cjs'},
});
await cp('source/items/packs', 'dist/packs', {recursive: true});
await chmod('dist/cli.js', 0o755);
