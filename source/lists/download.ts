import {parse} from 'content-disposition';
import got, {type PlainResponse} from 'got';
import {codeOf} from '../storage/system-errors.js';
import type {Content} from './content.js';
import {
	fileNameIn, isListName, percentDecoded, reread,
} from './file-names.js';
import {collect, ListError} from './limits.js';
import {ErrorStatus, type Patience} from './web.js';

function reasonFor(error: unknown): string {
	const code = codeOf(error) ?? 'no connection';
	if (code === 'ERR_TOO_MANY_REDIRECTS') {
		return 'redirects in a circle.';
	}

	const causes: Partial<Record<string, string>> = {
		ECONNREFUSED: ': nothing answers there', ECONNRESET: ': the connection was cut', ENOTFOUND: ': no signal, or no such site', EAI_AGAIN: ': no signal', ENETUNREACH: ': no signal',
	};
	return /CERT|TLS|SSL|SIGNATURE/.test(code) ? 'has a certificate that cannot be trusted.' : `could not be reached${causes[code] ?? ''}.`;
}

function attachedName(disposition = ''): string | undefined {
	// The standard allows neither raw UTF-8 nor percent signs in a plain `filename`, but servers send both.
	const name = parse(reread(disposition)).parameters.filename?.split(/[\\/]/).at(-1);
	return name ? percentDecoded(name) : undefined;
}

function describe(url: string, {headers, url: finalUrl}: PlainResponse): Omit<Content, 'bytes'> {
	const attached = attachedName(headers['content-disposition']);
	const type = headers['content-type'];
	return {
		// A script that sends a file often leaves the type at its default, HTML.
		contentType: isListName(attached ?? '') ? type?.replace(/^text\/html/i, 'text/plain') : type,
		fileName: attached ?? [url, finalUrl].map(address => fileNameIn(address)).find(name => isListName(name)),
	};
}

export async function download(url: string, {silence, overall}: Patience): Promise<Content> {
	// These cover every redirect and the body. The `timeout` option starts afresh on each redirect.
	const controller = new AbortController();
	let hasAnswered = false;
	let lateness: ListError | undefined;
	const limit = (seconds: number, fault: string): NodeJS.Timeout => setTimeout(() => {
		lateness ??= new ListError(hasAnswered ? fault : `did not answer within ${seconds} s.`);
		controller.abort();
	}, seconds * 1000);
	const deadline = limit(overall, `did not finish within ${overall} s.`);
	const quiet = limit(silence, `stopped sending for ${silence} s.`);
	let stream: ReturnType<typeof got.stream> | undefined;
	try {
		const request = got.stream(url, {
			signal: controller.signal, retry: {limit: 0}, throwHttpErrors: false, headers: {'user-agent': 'bingo-tui'},
		});
		stream = request;
		request.on('redirect', () => quiet.refresh()).on('downloadProgress', () => quiet.refresh());
		const response = await new Promise<PlainResponse>((resolve, reject) => {
			request.once('response', resolve).on('error', reject);
		});
		hasAnswered = true;
		if (response.statusCode < 200 || response.statusCode > 299) {
			throw new ErrorStatus(response.statusCode);
		}

		return {bytes: await collect(request), ...describe(url, response)};
	} catch (error) {
		throw error instanceof ListError ? error : lateness ?? new ListError(reasonFor(error));
	} finally {
		stream?.destroy();
		clearTimeout(deadline);
		clearTimeout(quiet);
	}
}
