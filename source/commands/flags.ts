const commandNames = ['play', 'resume', 'items', 'print', 'host', 'sets', 'results', 'join', 'odds'] as const;
export type CommandName = typeof commandNames[number];

/** The options as typed, before any checking. */
export type Flags = Readonly<
	Partial<Record<'game' | 'players' | 'goal' | 'computers' | 'marking' | 'calls' | 'theme' | 'seed', string>>
	& Partial<Record<'items' | 'column' | 'clues' | 'separator' | 'encoding' | 'pool' | 'size' | 'auto' | 'cards' | 'out' | 'perPage' | 'paper' | 'title', string>>
	& Partial<Record<'language' | 'colour' | 'instructions' | 'freeText' | 'programme' | 'sold' | 'mend' | 'to' | 'listen' | 'url', string>>
	& Partial<Record<'pictures' | 'nicknames' | 'nameLine' | 'slips' | 'mouse' | 'header' | 'phones' | 'screen', boolean>>
	& Partial<Record<'free' | 'offline' | 'plain' | 'speak' | 'json' | 'force' | 'ascii' | 'screenReader', boolean>>
	& {player?: readonly string[]}
>;

/** Resolves to the exit code. */
export type Command = (flags: Flags, argument: string | undefined) => Promise<number>;

/** One with no help is left out of it. */
type Flag = readonly [syntax: string, help: string, commands: readonly CommandName[]];

const dealing = ['play', 'print', 'host', 'odds'] as const;
const reading = [...dealing, 'items'] as const;
const naming = [...reading, 'sets'] as const;
const calling = ['play', 'resume', 'host'] as const;

/** Every option under its heading in the help, with the commands that take it. */
export const flagGroups: Readonly<Record<string, readonly Flag[]>> = {
	'The game:': [
		['--game <name>', 'words, 75 or 90', dealing],
		['--players <names>', 'one to three names, such as "Ann,Bo"', ['play']],
		['--player <name>', 'one more name; may be repeated', ['play']],
		['--computers <count>', '1 or 2 opponents, within the three seats', ['play']],
		['--goal <goal>', 'line, full, a pattern, a file, or stages: line,full', dealing],
		['--marking <who>', 'auto, claim each call, or hand: mark and shout', ['play']],
		['--calls <who>', 'random, spotted by the players, or none', ['play']],
		['--seed <text>', 'the same cards and calls again', dealing],
	],
	'Word lists:': [
		['--items <source>', 'a pack\'s name, a file, a URL, or - for standard input', naming],
		['--column <column>', 'the items\' column, by name or number, or all', naming],
		['--clues <column>', 'call this column in place of the items', naming],
		['--separator <text>', 'tab, comma, dash, spaces, none, or any text', naming],
		['--header', 'the first row names the columns', naming],
		['--no-header', 'the first row is an item', naming],
		['--encoding <name>', 'such as utf-8, windows-1250 or macroman', naming],
		['--pool <count>', 'use this many items, drawn from a long list', dealing],
		['--size <cells>', 'cards of 3, 4 or 5 cells a side (default: 5)', reading],
		['--free', 'a free centre, on size 3 or 5', reading],
		['--pictures', 'a picture above each word that has one', ['play', 'print', 'host']],
		['--no-pictures', '', ['print', 'host']],
		['--offline', 'use no network', [...naming, 'resume']],
		['--offline', '', ['results']],
	],
	'Calling:': [
		['--auto <seconds>', 'call on a timer', [...calling, 'odds', 'print']],
		['--speak', 'read calls aloud', calling],
		['--language <tag>', 'the voice\'s language, such as es', calling],
		['--nicknames', 'the traditional calls of 90-ball', ['play', 'host']],
	],
	'An evening:': [
		['--programme <file>', 'a table of round, goal and prize', ['host']],
		['--sold <cards>', 'the cards that can win, such as "1-120,200-260"', ['host']],
	],
	'Phones and a projector:': [
		['--phones', 'whoever scans a QR code gets a card', ['host']],
		['--screen', 'serve only a page for a projector', ['host']],
		['--marking <who>', 'hand (default), or auto', ['host']],
		['--calls <who>', 'random, spotted by the players, or none', ['host']],
		['--listen <address>', 'an address of this machine, with a :port if you like', ['host', 'resume']],
		['--url <url>', 'the address of a tunnel or a VPN that you run', ['host', 'resume']],
		['--listen <address>', '', ['play']],
		['--url <url>', '', ['play']],
	],
	'A seat:': [
		['--player <name>', 'your name in the room', ['join']],
		['--offline', 'join only a room on this machine', ['join']],
	],
	'A typo:': [
		['--mend <text>', 'an item or a clue, as it stands', ['sets']],
		['--to <text>', 'what it should say', ['sets']],
	],
	'The screen:': [
		['--theme <name>', 'dark, light, or terminal for its own colours', [...calling, 'join']],
		['--ascii', 'draw with ASCII only', [...calling, 'join', 'odds']],
		['--no-mouse', 'leave the mouse alone', [...calling, 'join']],
		['--plain', 'line by line instead of full screen', commandNames],
		['--screen-reader', 'a dialogue that says only what changed', [...calling, 'join']],
	],
	'Output:': [
		['--cards <count>', 'up to 10000 (default: 30 to print, 1 for odds)', ['print', 'odds']],
		['--out <file>', 'a .pdf, .html or .json file (default: cards.pdf)', ['print']],
		['--out <file>', 'a .csv file, for a spreadsheet', ['results']],
		['--per-page <count>', '1, 2, 4 or 6 cards (default: 4; 6 for 90-ball)', ['print']],
		['--paper <size>', 'a4 or letter (default: by locale or time zone)', ['print']],
		['--title <text>', 'the heading of each card', ['print']],
		['--name-line', 'a line for a name', ['print']],
		['--instructions <text>', 'a line of instructions', ['print']],
		['--free-text <text>', 'what the free cell says', ['print']],
		['--colour <name>', 'black, blue, green, red, purple or orange', ['print']],
		['--slips', 'slips for the caller to cut out and draw', ['print']],
		['--force', 'replace the file, and what is remembered of its set', ['print']],
		['--force', 'replace the file', ['results']],
		['--no-name-line', '', ['print']],
		['--no-slips', '', ['print']],
		['--json', 'print JSON', ['items', 'print', 'sets', 'results', 'odds']],
	],
};
