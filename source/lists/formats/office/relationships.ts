import path from 'node:path/posix';
import {unescape} from 'node:querystring';
import {children} from './xml.js';
import type {Zip} from './zip.js';

export type Relationships = {
	readonly byId: ReadonlyMap<string, string>;
	/** By the last word of the type, such as "styles", which Strict files share. */
	readonly byType: ReadonlyMap<string, string>;
};

/** The names of the parts that a part points to. The package itself is the part with no name. */
export async function relationshipsOf(zip: Zip, part: string): Promise<Relationships> {
	const folder = path.dirname(part);
	const names = new Set(zip.names);
	const byId = new Map<string, string>();
	const byType = new Map<string, string>();
	for (const {attributes} of children(await zip.xml(path.join(folder, '_rels', `${path.basename(part)}.rels`)), 'Relationship')) {
		const target = attributes.Target ?? '';
		const written = path.join('/', target.startsWith('/') ? '' : folder, target).slice(1);
		// Writers disagree on whether the names in the zip are percent-encoded.
		const name = [written, unescape(written)].find(name => names.has(name.toLowerCase()));
		if (name !== undefined) {
			byId.set(attributes.Id ?? '', name);
			byType.set(path.basename(attributes.Type ?? ''), name);
		}
	}

	return {byId, byType};
}
