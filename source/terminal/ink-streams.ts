import type {ReadStream} from 'node:tty';

const nothing = (): void => undefined;

function overriding<T extends NodeJS.EventEmitter>(stream: T, members: Record<string | symbol, unknown>): T {
	return new Proxy(stream, {get: (target, key): unknown => key in members ? members[key] : Reflect.get(target, key)});
}

/** What Ink takes for the screen: its frames go to `paint`, and it leaves the cursor and resizing to us. */
export function inkOutput(output: NodeJS.WriteStream, paint: (frame: string) => void): NodeJS.WriteStream {
	const members = {
		isTTY: false,
		on: nothing,
		off: nothing,
		get columns() {
			return output.columns || 80;
		},
		write(frame: string, done?: () => void) {
			if (frame.trim() !== '') {
				paint(frame);
			}

			done?.();
			return true;
		},
	};
	return overriding(output, members);
}

/** What Ink takes for the keyboard: it reads one key for each `send`, and leaves raw mode to us. */
export function inkInput(input: ReadStream, onListen: () => void): {stdin: ReadStream; send: (key: string) => void} {
	const keys: string[] = [];
	let notify: (() => void) | undefined;
	const stdin = overriding(input, {
		setEncoding: nothing,
		setRawMode: nothing,
		ref: nothing,
		unref: nothing,
		removeListener: nothing,
		read: () => keys.shift() ?? null,
		addListener(_event: string, listener: () => void) {
			if (!notify) {
				onListen();
			}

			notify = listener;
		},
	});
	return {
		stdin,
		send(key) {
			keys.push(key);
			notify?.();
		},
	};
}
