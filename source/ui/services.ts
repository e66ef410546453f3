import {
	createContext, useContext, type Context, type Dispatch,
} from 'react';
import type {Store} from '../controller/store.js';
import type {Terminal} from '../terminal/terminal.js';
import type {Effects} from '../wizard/effects.js';
import type {Action} from './reducer.js';

/** All that a component can do besides drawing. */
export type Services = Effects & {readonly store: Store; readonly terminal: Terminal; readonly dispatch: Dispatch<Action>};

export const ServicesContext = createContext<Services | undefined>(undefined);

/** Apart from the rest, since a seat in someone else's room has a terminal and no store. */
export const TerminalContext = createContext<Terminal | undefined>(undefined);

function useProvided<Value>(context: Context<Value | undefined>): Value {
	const value = useContext(context);
	if (!value) {
		throw new Error('A component was rendered outside the app');
	}

	return value;
}

export const useServices = (): Services => useProvided(ServicesContext);

export const useTerminal = (): Terminal => useProvided(TerminalContext);
