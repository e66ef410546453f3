// `npm start`. The game runs in this process, so that it gets the arguments and the signals that npm passes on.
import process from 'node:process';

await import('./ready.js');
if (!process.exitCode) {
	await import(new URL('../dist/cli.js', import.meta.url));
}
