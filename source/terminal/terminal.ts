import process from 'node:process';
import type {ReadStream} from 'node:tty';
import {
	answeredBackground, askBackground, statedBackground, type Background,
} from './capabilities.js';
import {inkInput, inkOutput} from './ink-streams.js';
import {createKeyFeed} from './key-feed.js';
import {clickIn, type Point} from './mouse.js';
import {openScreen, type Screen, type ScreenOptions} from './screen.js';
import {exitCodes, onStopSignal} from './signals.js';
import {interrupt, redraw, suspend} from './split-keys.js';

type Subscribe<Value> = (listener: (value: Value) => void) => () => void;

/** The terminal, taken over: what Ink runs on, and what Ink has no way to offer. */
export type Terminal = Pick<Screen, 'setPage' | 'close'> & {
	readonly stdin: ReadStream;
	readonly stdout: NodeJS.WriteStream;
	/** Resolves to an exit code when the program is told to end, and rejects on a crash. */
	readonly stopped: Promise<number>;
	readonly background: () => Background;
	readonly onBackground: Subscribe<Background>;
	readonly onClick: Subscribe<Point>;
	/** While anyone listens, several lines that arrive together come here and not as keys. */
	readonly onPaste: Subscribe<string>;
	readonly press: (key: string) => void;
};

function channel<Value>(): {subscribe: Subscribe<Value>; emit: (value: Value) => void; isHeard: () => boolean} {
	const listeners = new Set<(value: Value) => void>();
	return {
		subscribe(listener) {
			listeners.add(listener);
			return () => listeners.delete(listener);
		},
		emit(value) {
			for (const listener of new Set(listeners)) {
				listener(value);
			}
		},
		isHeard: () => listeners.size > 0,
	};
}

/** This comes before Ink is loaded, so that the terminal has usually told its background by the first frame. Nothing waits for that. */
export function openTerminal(input: ReadStream, options: ScreenOptions & {readonly asksBackground: boolean}): Terminal {
	const screen = openScreen(input, process.stdout, options);
	const [backgrounds, clicks, pastes] = [channel<Background>(), channel<Point>(), channel<string>()];
	let background = statedBackground();
	const stopped = new Promise<number>((resolve, reject) => {
		const hangUp = (): void => {
			resolve(exitCodes.SIGHUP);
		};

		input.on('end', hangUp).on('error', hangUp);
		onStopSignal(resolve);
		process.once('uncaughtException', reject);
	});

	// In raw mode the terminal leaves these keys to us.
	const ownKeys = new Map([[interrupt, () => process.emit('SIGINT')], [suspend, screen.suspend], [redraw, screen.repaint]]);
	const feed = createKeyFeed({
		onKey(key) {
			const click = clickIn(key);
			if (click) {
				clicks.emit(click);
			} else {
				(ownKeys.get(key) ?? keyboard.send)(key);
			}
		},
		onReport(report) {
			background = answeredBackground(report) ?? background;
			backgrounds.emit(background);
		},
		onPaste: pastes.emit,
		takesPaste: pastes.isHeard,
	});
	const keyboard = inkInput(input, feed.start);
	input.setEncoding('utf8').on('data', feed.push);
	if (options.asksBackground) {
		process.stdout.write(askBackground);
	}

	return {
		stdin: keyboard.stdin,
		stdout: inkOutput(process.stdout, frame => {
			screen.paint(frame);
			feed.settle();
		}),
		stopped,
		background: () => background,
		onBackground: backgrounds.subscribe,
		onClick: clicks.subscribe,
		onPaste: pastes.subscribe,
		press: feed.press,
		setPage: screen.setPage,
		close: screen.close,
	};
}
