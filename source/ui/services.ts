import {createContext, useContext, type Dispatch} from 'react';
import type {Store} from '../controller/store.js';
import type {Terminal} from '../terminal/terminal.js';
import type {Effects} from '../wizard/effects.js';
import type {Action} from './reducer.js';

/** All that a component can do besides drawing. */
export type Services = Effects & {readonly store: Store; readonly terminal: Terminal; readonly dispatch: Dispatch<Action>};

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
	const services = useContext(ServicesContext);
	if (!services) {
		throw new Error('A component was rendered outside the app');
	}

	return services;
}
