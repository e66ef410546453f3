import type {Buffer} from 'node:buffer';

/** A list as it arrived, before any reading. */
export type Content = {
	readonly bytes: Buffer;
	readonly contentType?: string;
	/** What the server called it, or else the name at the end of its redirects. */
	readonly fileName?: string;
};
