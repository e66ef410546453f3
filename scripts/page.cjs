// The same for a room's page, as `#page`.
const bundle = require('./browser-bundle.cjs');

const {text: script, inputs} = bundle('source/web/page/main.tsx');

module.exports = {script, style: bundle('source/web/page/main.css').text, inputs};
