import {cpSync} from 'node:fs';
import {run, scratch} from './program.js';

const enter = (count = 1) => Array.from({length: count}).fill('');
const repeat = (count, ...lines) => Array.from({length: count}, () => lines).flat();

const words = '--items road-trip --players Ann,Bo --goal line --seed 1';
const balls = '--game 75 --players Ann,Bo --goal line --seed 1';
const sums = '--items sums.csv --clues question --size 3';

/** Each scenario is commands that share one home: a command line, and the lines that are piped into it. */
const played = {
	'words-to-a-win': [[words, ...enter(40), 'n'], ['resume']],
	'words-commands': [[words, '?', 'u', 'c', '/fire', '/truck', '/zzz', '/fire truck', '/', '12', 'anything', 'c', 'e', 'o', 'u', 's', 's', '+', '-', '-', 'a', 'a', 'q'], ['resume', '']],
	'claims-to-a-win': [[balls, '', ...repeat(60, 'y', 'Yes')]],
	'claims-passed': [['--game 75 --players Ann --goal corners --seed 2', ...repeat(77, 'n')]],
	'claims-spotted': [[balls, '/b7', 'y', 'n', '/12', 'q', 'y', 'u', 'n', 'o', '/99', '', 'y'], ['resume', 'n']],
	tickets: [['--game 90 --players Ann --goal two-lines --seed 3', ...enter(70), 'q']],
	'rematch-and-again': [[`${sums} --players Ann,Bo --goal line --seed 4`,
		'',
		'e',
		'c',
		...repeat(4, 'x'),
		'u',
		'x',
		'x',
		'r',
		...repeat(12, 'x'),
		'y',
		'3',
		'',
		'Di',
		'',
		'corners',
		'']],
	'drawn-goal': [['--game 75 --marking auto --players Ann --goal dice.txt --seed 5', ...repeat(75, 'x')]],
	'wizard-defaults': [['--offline --seed 6', ...enter(7)]],
	'wizard-75': [['--offline --seed 6', '2', '2', 'Ann', 'ann', 'Bo', '99', '5', '', 'y']],
	'wizard-90': [['--offline --seed 6', 'brit', '', '', '', '']],
	'wizard-pack': [['--offline --seed 6', '1', '3', '3', '', '', '', '6', '']],
	'wizard-file': [['--offline --seed 6 --size 3', '', '6', 'missing.txt', 'two.csv', '2', '', '', '', '']],
	'wizard-continue': [[words, '', ''], ['--offline', '5', ''], [balls, ''], ['--offline', '5', '2', '']],
	'wizard-host': [['print --game 75 --cards 3 --seed 7 --goal x --out cards.json'], ['--offline --seed 7', '4', '1', '', '1'], ['host --seed 7', '4', '', '1', 'w']],
	hosting: [
		['print --game 75 --cards 30 --seed known --out cards.json'],
		['host 400YH-3BNWK --seed 8', '?', ...enter(12), 'w', 'check 17', '#3', 'check 31', 'chekc', 'goal', 'goal full', '17', 'u', 'u', 'c', 'new', '', 'q'],
		['resume', 'w'],
	],
	'hosting-to-the-end': [[`host ${sums} --seed 9`, ...enter(14), 'u', 'w']],
	'hosting-elsewhere': [['host 200Y-3BNM-XMYK'], ['host 200Y-3BNM-XMYK --items meeting'], ['host 200Y-3BNM-XMYK --items road-trip --seed 1', '', '1'], ['host 200Y-3BNM-XMYK --seed 1', '']],
	json: [
		['items --json'],
		['items sums.csv --column answer --json'],
		['print --game 90 --cards 2 --seed 1 --json'],
		[`print ${sums} --free --pool 10 --cards 2 --seed 1 --json`],
		['odds --game 75 --cards 30 --json'],
		['odds --game 90 --cards 6 --json'],
		['odds --items meeting --size 4 --cards 12 --auto 20'],
	],
	mistakes: ['--game 80', '--players A,B,C,D', '--game 90 --goal corners', '--bogus', 'host 12345-12345', '--items missing.txt', '--items two.csv', 'print --out dice.txt', 'odds --players Ann']
		.map(commandLine => [commandLine]),
};

/** Homes that version 1 wrote, in test/fixtures/version-1, and what is done with each. */
const stored = {
	claims: [['resume', 'y', 'n'], ['resume']],
	clues: [['resume', '', 'u', 'u', 'u']],
	hosting: [['resume', 'check 2', 'u', 'u', 'check 2'], ['host 0005-QFWX-E500-0AVT --seed 1', '', 'e']],
	list: [['items http://127.0.0.1:1/list.txt --offline']],
	passes: [['resume', 'u', 'y', 'y']],
	finished: [['resume', 'u', '', 'r', '']],
	unplayed: [['resume', '+', '']],
	bought: [['resume', 'c', '1']],
	sets: [['host 0G0Y-3BNV-TS00-0M7M --seed 1', '', '30'], ['host 800YH-3BNQN --seed 1', '', '30']],
};

export const scenarios = [
	...Object.entries(played).map(([name, commands]) => ({name, commands})),
	...Object.entries(stored).map(([name, commands]) => ({name: `stored-${name}`, commands, fixture: `version-1/${name}`})),
];

export function copyOf(fixture) {
	const folder = scratch();
	cpSync(new URL(`../fixtures/${fixture}`, import.meta.url), folder, {recursive: true});
	return folder;
}

export async function transcriptOf({commands, fixture}) {
	const [home, cwd] = [fixture ? copyOf(fixture) : scratch(), copyOf('release-1/files')];
	let transcript = '';
	for (const [commandLine, ...lines] of commands) {
		const {stdout, stderr, code} = await run(commandLine, {home, cwd, input: lines.map(line => `${line}\n`).join('')});
		transcript += `$ bingo ${commandLine}\n${stdout}--- standard error\n${stderr}--- exit code ${code}\n\n`;
	}

	return transcript;
}
