import got, {type PlainResponse} from 'got';
import {codeOf} from '../storage/system-errors.js';
import type {Content} from './content.js';
import {collect, ListError} from './limits.js';

const patience = 4;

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

export async function download(url: string): Promise<Content> {
	// One deadline covers every redirect and the body. The `timeout` option starts afresh on each redirect.
	const signal = AbortSignal.timeout(patience * 1000);
	let stream: ReturnType<typeof got.stream> | undefined;
	try {
		const request = got.stream(url, {
			signal, retry: {limit: 0}, throwHttpErrors: false, headers: {'user-agent': 'bingo-tui'},
		});
		stream = request;
		const {statusCode, headers} = await new Promise<PlainResponse>((resolve, reject) => {
			request.once('response', resolve).on('error', reject);
		});
		if (statusCode < 200 || statusCode > 299) {
			throw new ListError(`answered with error ${statusCode}.`);
		}

		return {bytes: await collect(request), contentType: headers['content-type']};
	} catch (error) {
		throw error instanceof ListError ? error : new ListError(signal.aborted ? `did not answer within ${patience} s.` : reasonFor(error));
	} finally {
		stream?.destroy();
	}
}
