import {useMemo, useReducer, type ReactNode} from 'react';
import type {Store} from '../controller/store.js';
import type {Terminal} from '../terminal/terminal.js';
import type {Effects} from '../wizard/effects.js';
import {useThemeChoice} from './hooks/use-theme-choice.js';
import {reduce} from './reducer.js';
import {Screen} from './screens/index.js';
import {ServicesContext, TerminalContext} from './services.js';
import type {State} from './state.js';
import {ThemeContext} from './theme.js';

type Props = {readonly initial: State; readonly store: Store; readonly effects: Effects; readonly terminal: Terminal};

export function App({initial, store, effects, terminal}: Props): ReactNode {
	const [state, dispatch] = useReducer(reduce, initial);
	const theme = useThemeChoice(terminal, state.options);
	const services = useMemo(() => ({
		...effects, store, terminal, dispatch,
	}), [effects, store, terminal]);
	return (
		<ServicesContext value={services}>
			<TerminalContext value={terminal}>
				<ThemeContext value={theme}>
					<Screen state={state}/>
				</ThemeContext>
			</TerminalContext>
		</ServicesContext>
	);
}
