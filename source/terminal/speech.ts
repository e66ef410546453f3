import {spawn, type ChildProcess} from 'node:child_process';
import process from 'node:process';
import {setImmediate} from 'node:timers/promises';

/** A program that reads text aloud from its standard input, where nothing can be taken for an option or a command. */
type Voice = readonly [program: string, ...options: string[]];

const windowsScript = '[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; '
	+ '(New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())';

export const voicesOn = (platform: NodeJS.Platform): Voice[] => [
	...(platform === 'darwin' ? [['say'] as const] : []),
	...(platform === 'win32' ? [['powershell.exe', '-NoProfile', '-NonInteractive', '-Command', windowsScript] as const] : []),
	['espeak-ng', '--stdin'],
	['spd-say', '--wait', '--pipe-mode'],
	['espeak', '--stdin'],
];

/** Returns a function that speaks, cutting short what was being said. With no voice it rings the bell, and says so once. */
export function createSpeaker(ring: () => void, _chosen?: string): (text: string, language?: string) => Promise<string | undefined> {
	let untried = voicesOn(process.platform);
	let speaking: ChildProcess | undefined;
	let hasWarned = false;

	async function run([program, ...options]: Voice, text: string): Promise<boolean> {
		return new Promise(resolve => {
			speaking?.kill();
			speaking = spawn(program, options, {stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true});
			// The program does not wait for its last words.
			speaking.unref();
			speaking.on('error', () => {
				resolve(false);
			}).on('exit', (code, signal) => {
				resolve(code === 0 || signal !== null);
			});
			// Voices take [[ ]] and a leading !-! as commands of their own.
			speaking.stdin?.on('error', () => undefined).end(`${text.replaceAll(/\[(?=\[)|!(?=-!)/g, '$& ')}\n`);
		});
	}

	async function speak(text: string): Promise<string | undefined> {
		const [voice] = untried;
		if (!voice) {
			ring();
			const notice = hasWarned ? undefined : 'No voice was found (try installing espeak-ng), so the bell rings instead.';
			hasWarned = true;
			return notice;
		}

		if (await run(voice, text)) {
			return undefined;
		}

		untried = untried.filter(other => other !== voice);
		return speak(text);
	}

	return async text => {
		// Starting a process takes a few milliseconds, which can wait until the frame is out.
		await setImmediate();
		return speak(text);
	};
}
