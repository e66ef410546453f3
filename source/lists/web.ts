import type {Content} from './content.js';
import {ListError} from './limits.js';
import {sharedAt} from './sharing.js';

/** In seconds. */
export type Patience = {
	/** With nothing arriving. */
	readonly silence: number;
	/** For every redirect and the whole body. */
	readonly overall: number;
};

export type Download = (url: string, patience: Patience) => Promise<Content>;

/** Nobody asked for the default list, and a pack can stand in for it. */
export const briefly: Patience = {silence: 4, overall: 4};
export const patiently: Patience = {silence: 15, overall: 120};

export class ErrorStatus extends ListError {
	constructor(readonly status: number) {
		super(`answered with error ${status}.`);
	}
}

/** Loading got is slow, so it waits until it is needed. */
const downloadLazily: Download = async (url, patience) => {
	const {download} = await import('./download.js');
	return download(url, patience);
};

/** Fetches the file that an address stands for. */
export async function fetchAddress(url: string, patience: Patience, download = downloadLazily): Promise<Content> {
	const shared = sharedAt(url);
	if (!shared) {
		return download(url, patience);
	}

	// These sites hide a private file behind "not found", or send a page that asks for a sign-in.
	try {
		const content = await download(shared.url, patience);
		if (/^text\/html/i.test(content.contentType ?? '')) {
			throw new ListError('seems to be private: a web page came instead of the file.', shared.advice);
		}

		return content;
	} catch (error) {
		throw error instanceof ErrorStatus && [401, 403, 404, 410].includes(error.status) ? new ListError(`is private, or is not there (error ${error.status}).`, shared.advice) : error;
	}
}
