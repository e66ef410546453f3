import {Box, useApp, useInput} from 'ink';
import {useSyncExternalStore, type ReactNode} from 'react';
import {runFullScreen} from '../../terminal/full-screen.js';
import type {Terminal} from '../../terminal/terminal.js';
import {useWindowSize} from '../../terminal/use-window-size.js';
import type {Visit} from '../../web/join/visit.js';
import type {Options} from '../../wizard/options.js';
import {useThemeChoice} from '../hooks/use-theme-choice.js';
import {fits, TooSmall} from '../screens/too-small.js';
import {TerminalContext} from '../services.js';
import {ThemeContext} from '../theme.js';
import {DoorScreen} from './door.js';
import {SeatScreen} from './seat.js';

type Props = {readonly visit: Visit; readonly options: Options; readonly terminal: Terminal};

function JoinApp({visit, options, terminal}: Props): ReactNode {
	const state = useSyncExternalStore(visit.subscribe, visit.current);
	const theme = useThemeChoice(terminal, options);
	const window = useWindowSize();
	const {exit} = useApp();
	// Always on, since Ink lets go of the keyboard when its last handler unmounts.
	useInput(input => {
		if (input === 'q' && !fits(window)) {
			exit();
		}
	});

	const screen = state.kind === 'door'
		? <DoorScreen state={state} name={options.players?.[0]} window={window} onJoin={visit.join}/>
		: <SeatScreen key={state.seat.play.table.round} state={state} visit={visit} window={window}/>;
	return (
		<TerminalContext value={terminal}>
			<ThemeContext value={theme}>
				{fits(window) ? <Box flexDirection='column' width={window.width}>{screen}</Box> : <TooSmall window={window}/>}
			</ThemeContext>
		</TerminalContext>
	);
}

/** Plays a seat full screen until the user quits. Resolves to the exit code. */
export async function runJoin(visit: Visit, options: Options, terminal: Terminal): Promise<number> {
	return runFullScreen(<JoinApp visit={visit} options={options} terminal={terminal}/>, terminal);
}
