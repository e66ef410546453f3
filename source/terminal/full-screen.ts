import chalk from 'chalk';
import {render} from 'ink';
import type {ReactNode} from 'react';
import {onEnd} from './ending.js';
import type {Terminal} from './terminal.js';

/** Runs an Ink app until it exits or the program is told to end. Resolves to an exit code. */
export async function runFullScreen(app: ReactNode, {stdin, stdout, stopped}: Terminal): Promise<number> {
	// The theme decides about colour. Level 0, which chalk picks under CI=true, would lose bold and inverse too.
	chalk.level = 2;
	const ink = render(app, {
		stdin,
		stdout,
		// In this mode Ink hands over every frame whole and at once, under CI=true too.
		debug: true,
		exitOnCtrlC: false,
		patchConsole: false,
		isScreenReaderEnabled: false,
	});
	// After a signal, components still have timers running.
	onEnd(ink.unmount);
	const code = await Promise.race([stopped, ink.waitUntilExit()]);
	return typeof code === 'number' ? code : 0;
}
