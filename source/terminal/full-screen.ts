import process from 'node:process';
import type {ReadStream} from 'node:tty';
import chalk from 'chalk';
import {render} from 'ink';
import type {ReactNode} from 'react';
import {inkInput, inkOutput} from './ink-streams.js';
import {createKeyFeed} from './key-feed.js';
import {openScreen} from './screen.js';
import {exitCodes, onStopSignal} from './signals.js';
import {interrupt, redraw, suspend} from './split-keys.js';

/** Runs an Ink app on the alternate screen. It resolves to an exit code, or rejects, with the terminal restored. */
export async function runFullScreen(app: ReactNode, input: ReadStream): Promise<number> {
	// The theme decides about colour. Level 0, which chalk picks under CI=true, would lose bold and inverse too.
	chalk.level = 1;
	const screen = openScreen(input, process.stdout);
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
	const feed = createKeyFeed(key => {
		(ownKeys.get(key) ?? keyboard.send)(key);
	});
	const keyboard = inkInput(input, feed.start);
	input.setEncoding('utf8').on('data', feed.push);

	try {
		const ink = render(app, {
			stdin: keyboard.stdin,
			stdout: inkOutput(process.stdout, screen.paint),
			// In this mode Ink hands over every frame whole and at once, under CI=true too.
			debug: true,
			exitOnCtrlC: false,
			patchConsole: false,
			isScreenReaderEnabled: false,
		});
		const code = await Promise.race([stopped, ink.waitUntilExit()]);
		return typeof code === 'number' ? code : 0;
	} finally {
		screen.close();
	}
}
