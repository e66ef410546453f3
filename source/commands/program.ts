import {Command as Program, Option} from 'commander';
import manifest from '../../package.json' with {type: 'json'};
import {UsageError} from '../engine/user-error.js';
import {flagGroups, type CommandName, type Flags} from './flags.js';

export type Invocation = {readonly name: CommandName; readonly flags: Flags; readonly argument: string | undefined};

const subcommands = [
	['resume', '', 'go on with the latest unfinished game'],
	['items', '[source]', 'show the items that a list holds; with no source, the packs'],
	['print', '[set...]', 'make a numbered set of cards, or print one again'],
	['host', '[set...]', 'call for a room, and check cards by number'],
	['sets', '[set...]', 'list the remembered sets, show one, or mend its typo'],
	['results', '', 'who won what in the latest hosted game'],
	['join', '<url>', 'take a seat in someone\'s room from this terminal'],
	['odds', '', 'how long a game will take'],
] as const;

const footer = `
Examples:
  bingo --game 75 --players "Ann,Bo" --goal line
  bingo print --items words.xlsx --cards 30 --out cards.pdf

BINGO_HOME moves all that bingo stores. BINGO_ITEMS_URL replaces the default
list's address. A command's own options: bingo print --help.`;

const allFlags = Object.entries(flagGroups).flatMap(([heading, flags]) =>
	flags.map(([syntax, help, commands]) => ({option: new Option(syntax, help).helpGroup(heading).hideHelp(help === ''), commands})));

// Two commands may each describe an option in their own way.
const uniqueFlags = allFlags
	.filter(({option}, index) => allFlags.findIndex(other => other.option.long === option.long) === index)
	.map(({option}) => ({option, commands: allFlags.flatMap(other => other.option.long === option.long ? other.commands : [])}));

allFlags.find(({option}) => option.long === '--player')?.option.argParser((name, earlier: string[] | undefined) => [...earlier ?? [], name]);

/** Throws a `CommanderError` once it has printed the help, the version or a complaint. */
export function parseCommandLine(argv: readonly string[]): Invocation {
	const program = new Program('bingo')
		.description('Play bingo. The wizard asks only for what the options leave open.')
		.version(manifest.version)
		.helpCommand(true)
		.addHelpText('after', footer)
		.configureOutput({outputError: () => undefined})
		.exitOverride()
		.allowExcessArguments()
		.action(() => undefined);

	for (const [subcommand, argument, description] of subcommands) {
		const command = program.command(`${subcommand} ${argument}`.trim()).description(description).allowExcessArguments(false).action(() => undefined);
		// For its help only: the program parses every option, so that one may come before the command too.
		for (const {option} of allFlags.filter(({commands}) => commands.includes(subcommand))) {
			command.addOption(option);
		}
	}

	for (const {option} of uniqueFlags) {
		program.addOption(allFlags.some(flag => flag.option === option && flag.commands.includes('play')) ? option : new Option(option.flags).hideHelp());
	}

	const [first, ...rest] = program.parse(argv).args;
	const words = rest.filter(word => word !== '--');
	const name = subcommands.find(([known]) => known === first)?.[0] ?? 'play';
	if (name === 'play' && first !== undefined) {
		throw new UsageError(`"${first}" is not a command. They are ${subcommands.map(([known]) => known).join(', ')}. A list goes after --items, and names are joined by commas: "Ann,Bo".`);
	}

	const flags = program.opts<Flags>();
	const isGiven = (option: Option): boolean => program.getOptionValueSource(option.attributeName()) === 'cli' && option.negate === (program.getOptionValue(option.attributeName()) === false);
	const stray = uniqueFlags.find(({option, commands}) => isGiven(option) && !commands.includes(name));
	if (stray) {
		const command = (known: CommandName): string => known === 'play' ? 'bingo' : `bingo ${known}`;
		throw new UsageError(`${command(name)} does not take ${stray.option.long}. It goes with ${stray.commands.map(known => command(known)).join(', ')}.`);
	}

	// A set code may be typed with spaces.
	return {name, flags, argument: words.length > 0 ? words.join(' ') : undefined};
}
