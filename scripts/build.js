// Bundles everything into dist/, so that the program starts quickly and installs with no dependencies.
import {
	chmod, cp, rm, writeFile,
} from 'node:fs/promises';
import process from 'node:process';
import {build} from 'esbuild';
import {licencesOf} from './licences.js';
import {lazyModules, speedUps, swapping} from './speed-ups.js';

const fonts = 'node_modules/dejavu-fonts-ttf/';

const common = {
	outdir: 'dist', bundle: true, platform: 'node', target: 'node20', metafile: true, minify: !process.argv.includes('--readable'),
};

await rm('dist', {recursive: true, force: true});
const results = await Promise.all([
	build({
		...common,
		entryPoints: ['source/cli.ts', 'source/odds-worker.ts'],
		format: 'esm',
		splitting: true,
		// The main file of jsonc-parser hides its imports from bundlers.
		mainFields: ['module', 'main'],
		define: {'process.env.NODE_ENV': '"production"'},
		banner: {js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);'},
		plugins: [swapping(speedUps)],
	}),
	build({
		...common, entryPoints: lazyModules.map(({entry, out}) => ({in: entry, out})), format: 'cjs', outExtension: {'.js': '.cjs'},
	}),
]);
await cp('source/lists/packs', 'dist/packs', {recursive: true});
// Fontkit's Unicode table is read from beside the code.
await cp('node_modules/unicode-properties/data.trie', 'dist/data.trie');
for (const file of ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf']) {
	await cp(`${fonts}ttf/${file}`, `dist/fonts/${file}`);
}

// The bundle's own answers to the `imports` of package.json, which are for the source.
await writeFile('dist/package.json', JSON.stringify({type: 'module', imports: {'#fonts/*': './fonts/*', '#odds-worker': './odds-worker.js'}}));

await chmod('dist/cli.js', 0o755);
// Last, since fresh.js takes this file as the sign of a whole build.
await writeFile('dist/licences.txt', licencesOf([`${fonts}package.json`, ...results.flatMap(({metafile}) => Object.keys(metafile.inputs))]));
