import {useLayoutEffect, useMemo, useSyncExternalStore} from 'react';
import {coloursOf} from '../../terminal/capabilities.js';
import type {Terminal} from '../../terminal/terminal.js';
import type {Options} from '../../wizard/options.js';
import {themeFor, type Theme} from '../theme.js';

/** The theme that was asked for, or else the one that goes with the terminal's background, as soon as that is known. */
export function useThemeChoice(terminal: Terminal, {theme: asked, isAscii}: Options): Theme {
	const background = useSyncExternalStore(terminal.onBackground, terminal.background);
	const name = ({0: 'colourless', 16: asked ?? 'terminal', 256: asked ?? background} as const)[coloursOf()];
	const theme = useMemo(() => themeFor(name, isAscii), [name, isAscii]);
	useLayoutEffect(() => {
		terminal.setPage(theme.page);
	}, [terminal, theme]);
	return theme;
}
