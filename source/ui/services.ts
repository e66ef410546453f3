import {createContext, useContext} from 'react';
import type {Effects} from '../wizard/effects.js';
import type {Store} from './store.js';

/** All that a component can do besides drawing. */
export type Services = Effects & Pick<Store, 'dispatch'>;

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
	const services = useContext(ServicesContext);
	if (!services) {
		throw new Error('A component was rendered outside the app');
	}

	return services;
}
