// The script and the styles of the HTML file. This is `#player` when the source runs unbundled, and the build saves what it exports.
const path = require('node:path');
const {buildSync} = require('esbuild');

const bundle = options => buildSync({
	absWorkingDir: path.join(__dirname, '..'), bundle: true, minify: true, write: false, target: ['chrome90', 'firefox90', 'safari15'], ...options,
}).outputFiles[0].text;

module.exports = {
	script: bundle({entryPoints: ['source/print/player/main.ts']}),
	style: ['pages', 'player'].map(name => bundle({entryPoints: [`source/print/player/${name}.css`]})).join(''),
};
