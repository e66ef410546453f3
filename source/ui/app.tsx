import {Box, useApp, useInput} from 'ink';
import {useSyncExternalStore, type ReactNode} from 'react';
import {isHosted} from '../engine/round.js';
import {useWindowSize} from '../terminal/use-window-size.js';
import {Footer} from './components/footer.js';
import {useList} from './hooks/use-list.js';
import {useSpeech} from './hooks/use-speech.js';
import {actionFor, hintsFor, keyName} from './keys/bindings.js';
import {HostScreen} from './screens/host.js';
import {PlayScreen} from './screens/play.js';
import {fits, TooSmall} from './screens/too-small.js';
import {WizardScreen} from './screens/wizard.js';
import type {Store} from './store.js';

export function App({store}: {readonly store: Store}): ReactNode {
	const state = useSyncExternalStore(store.subscribe, store.getState);
	const {wizard, table, field, notice, warning} = state;
	const window = useWindowSize();
	const {exit} = useApp();
	useList(wizard);
	useSpeech(table?.speech);

	// Always on, since Ink lets go of the keyboard when its last handler unmounts.
	useInput((input, key) => {
		const action = actionFor(state, keyName(input, key), window.width);
		if (action === 'quit') {
			exit();
		} else if (action && fits(window)) {
			store.dispatch(action);
		}
	});

	if (!fits(window)) {
		return <TooSmall window={window}/>;
	}

	const size = {width: window.width, height: window.height - 1};
	const TableScreen = table && isHosted(table.match.round) ? HostScreen : PlayScreen;
	return (
		<Box flexDirection='column' width={window.width}>
			<Box flexDirection='column' height={size.height} overflowY='hidden'>
				{wizard
					? <WizardScreen wizard={wizard} field={field} notice={notice} size={size}/>
					: table && <TableScreen table={table} field={field} warning={warning} size={size}/>}
			</Box>
			<Footer hints={hintsFor(state, window.width)} width={window.width}/>
		</Box>
	);
}
