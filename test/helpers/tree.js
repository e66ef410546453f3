import {mkdirSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {scratch} from './program.js';

/** Writes files, given by path, into a folder. What is not text is written as JSON. */
export function tree(files, folder = scratch()) {
	for (const [name, content] of Object.entries(files)) {
		mkdirSync(path.dirname(path.join(folder, name)), {recursive: true});
		writeFileSync(path.join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
	}

	return folder;
}
