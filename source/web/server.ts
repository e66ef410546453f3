import {once} from 'node:events';
import {createServer, type Server as HttpServer} from 'node:http';
import type {Duplex} from 'node:stream';
import {Server as Engine} from 'engine.io';
import {Server} from 'socket.io';
import {createGate, type Place} from './gate.js';
import {createBucket, limits} from './limits.js';
import {safeHeaders, sendPage} from './document.js';

/** Resolves once the port is held. Nothing is answered until `serve`. */
export async function listen(host: string, port: number): Promise<HttpServer> {
	const server = createServer({
		headersTimeout: limits.patience, requestTimeout: limits.patience, connectionsCheckingInterval: 1000, noDelay: true,
	});
	server.maxConnections = limits.connections;
	// After a restart, every phone comes back at once.
	await once(server.listen({host, port, backlog: 2048}), 'listening');
	// Running out of descriptors loses a connection, and must not end the game.
	return server.on('error', () => undefined);
}

/** Control frames, probes for an upgrade and all that follows a close never become messages, so only their bytes can be counted. */
function meter(socket: Duplex): void {
	const {messages: {burst, perSecond}, messageBytes} = limits;
	const bytes = createBucket({burst: burst * messageBytes, perSecond: perSecond * messageBytes});
	socket.on('data', ({length}: Uint8Array) => {
		if (!bytes.take(length)) {
			socket.destroy();
		}
	});
}

/** Puts the pages and socket.io behind one gate. */
export function serve(server: HttpServer, place: Place): {io: Server; close: () => void} {
	const live = new Set<string>();
	const engine = new Engine({
		maxHttpBufferSize: limits.messageBytes,
		pingInterval: limits.patience,
		pingTimeout: limits.patience,
		httpCompression: false,
		// One that polls outlasts its sockets, so the server's own count misses it.
		allowRequest(_, decide) {
			decide(undefined, live.size < server.maxConnections);
		},
	});
	const io = new Server({serveClient: false, connectTimeout: limits.patience}).bind(engine);
	engine.on('connection', (connection: {id: string} & NodeJS.EventEmitter) => {
		live.add(connection.id);
		connection.once('close', () => live.delete(connection.id));
	});
	const admit = createGate(place, id => live.has(id));

	server.on('request', (request, response) => {
		const admission = admit(request);
		if (admission.kind === 'refusal') {
			response.writeHead(admission.status, {...safeHeaders, 'content-type': 'text/plain; charset=utf-8', connection: 'close'}).end(`${admission.reason}\n`);
		} else if (admission.kind === 'page') {
			sendPage(request, response, place.origins);
		} else {
			engine.handleRequest(request, response);
		}
	});
	server.on('upgrade', (request, socket, head) => {
		const admission = admit(request);
		socket.on('error', () => undefined);
		if (admission.kind === 'socket') {
			engine.handleUpgrade(request, socket, head);
			meter(socket);
		} else {
			socket.end(`HTTP/1.1 ${admission.kind === 'refusal' ? admission.status : 404} Refused\r\nconnection: close\r\n\r\n`, () => socket.destroy());
		}
	});

	const connections = new Set<{destroy: () => void}>();
	server.on('connection', connection => {
		connections.add(connection.once('close', () => connections.delete(connection)));
	});

	return {
		io,
		// Nobody is sent a goodbye, so that pages keep trying and find the room again when it is resumed.
		close() {
			server.close();
			engine.close();
			for (const connection of connections) {
				connection.destroy();
			}
		},
	};
}
