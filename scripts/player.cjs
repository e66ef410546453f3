// The script and the styles of the HTML file. This is `#player` when the source runs unbundled, and the build saves what it exports.
const bundle = require('./browser-bundle.cjs');

module.exports = {
	script: bundle('source/print/player/main.ts').text,
	style: ['pages', 'player'].map(name => bundle(`source/print/player/${name}.css`).text).join(''),
};
