import {Box, useApp, useInput} from 'ink';
import type {ReactNode} from 'react';
import {useWindowSize} from '../../terminal/use-window-size.js';
import {Footer} from '../components/footer.js';
import {useList} from '../hooks/use-list.js';
import {useStore} from '../hooks/use-store.js';
import {hintsFor, intentOf, keyName} from '../keys/bindings.js';
import {useServices} from '../services.js';
import type {State} from '../state.js';
import {HostScreen} from './host.js';
import {PlayScreen} from './play.js';
import {fits, TooSmall} from './too-small.js';
import {WizardScreen} from './wizard.js';

const gameScreens = {play: PlayScreen, host: HostScreen};

export function Screen({state}: {readonly state: State}): ReactNode {
	const {wizard, scene, field, notice} = state;
	const {store, dispatch} = useServices();
	const window = useWindowSize();
	const {exit} = useApp();
	useStore(state, wizard !== undefined || scene?.panel !== undefined || !fits(window));
	useList(wizard);

	// Always on, since Ink lets go of the keyboard when its last handler unmounts.
	useInput((input, key) => {
		const intent = intentOf(state, keyName(input, key), window.width);
		if (intent === 'quit') {
			exit();
		} else if (intent && fits(window)) {
			if ('command' in intent) {
				store.send(intent.command);
			} else {
				dispatch(intent);
			}
		}
	});

	if (!fits(window)) {
		return <TooSmall window={window}/>;
	}

	const size = {width: window.width, height: window.height - 1};
	const GameScreen = gameScreens[scene?.game.match.round.setup.mode.kind ?? 'play'];
	return (
		<Box flexDirection='column' width={window.width}>
			<Box flexDirection='column' height={size.height} overflowY='hidden'>
				{wizard
					? <WizardScreen wizard={wizard} field={field} notice={notice} size={size}/>
					: scene && <GameScreen scene={scene} field={field} size={size}/>}
			</Box>
			<Footer hints={hintsFor(state, window.width)} width={window.width}/>
		</Box>
	);
}
