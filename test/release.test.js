// The transcripts were recorded from the first release. Only a line that docs/formats.md does not call stable may ever be edited.
import {readFileSync} from 'node:fs';
import test from 'ava';
import {scenarios, transcriptOf} from './helpers/scenarios.js';

for (const scenario of scenarios) {
	test(`${scenario.name} goes as it did in the first release`, async t => {
		t.is(await transcriptOf(scenario), readFileSync(new URL(`fixtures/release-1/${scenario.name}.txt`, import.meta.url), 'utf8'));
	});
}
