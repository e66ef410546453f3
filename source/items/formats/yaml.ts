import {maxNesting, tooDeep} from '../limits.js';
import type {Format} from './format.js';
import {readTree, syntaxError} from './tree.js';

export const yaml: Format = {
	extensions: ['yaml', 'yml'],
	// A bare list of dashes reads the same as text, and more forgivingly, so it takes more than that to be YAML.
	recognises: ({lines}) =>
		lines.every(line => /^(?:[\s#!%-]|[\w-]+:(?:\s|$))/.test(line))
		&& lines.some(line => /^\s*- |^[\w-]+: \[/.test(line))
		&& (lines.some(line => /^(?:%YAML|!\w|[a-z_]+: \S|\s*- name: )/.test(line)) || lines.filter(line => /^\s*- (["']).*\1$/.test(line)).length > lines.length / 2),
	async read(text, options) {
		const {load, FAILSAFE_SCHEMA: failsafe, Type, YAMLException} = await import('js-yaml');
		// Every scalar stays text ("no", "007"), and tags such as !Bingo mean nothing.
		const schema = failsafe.extend((['scalar', 'sequence', 'mapping'] as const).flatMap(kind =>
			['!', 'tag:'].map(prefix => new Type(prefix, {kind, multi: true}))));
		const settings = {schema, maxDepth: maxNesting};
		let root: unknown;
		try {
			root = load(text.replace(/\n---\s*$/, ''), settings);
		} catch (error) {
			if (!(error instanceof YAMLException)) {
				throw error;
			}

			throw error.reason.includes('maxDepth') ? tooDeep() : syntaxError('YAML', text, (error.mark?.line ?? 0) + 1, error.reason);
		}

		return typeof root === 'object' ? readTree(root, 'YAML', options) : undefined;
	},
};
