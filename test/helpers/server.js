import {once} from 'node:events';
import {createServer} from 'node:http';

/** A real web server on the loopback address that counts its requests. Set `respond` to change its answer. */
export async function serve(t, respond) {
	const site = {requests: 0, respond};
	const server = createServer((request, response) => {
		site.requests++;
		site.respond(response, request);
	}).listen(0, '127.0.0.1');
	await once(server, 'listening');
	site.url = `http://127.0.0.1:${server.address().port}/list.txt`;
	site.close = () => {
		server.closeAllConnections();
		server.close();
	};

	t.teardown(site.close);
	return site;
}

export const lines = items => response => response.end(items.join('\n'));

export const sends = (body, headers) => response => response.writeHead(200, headers).end(body);
