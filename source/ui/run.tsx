import type {ReadStream} from 'node:tty';
import type {Launch} from '../wizard/launch.js';
import {runFullScreen} from '../terminal/full-screen.js';
import {App} from './app.js';
import {initialState} from './reducer.js';
import {ServicesContext} from './services.js';
import {createStore} from './store.js';

/** Plays full screen until the user quits. Resolves to the exit code. */
export async function runApp(launch: Launch, keyboard: ReadStream): Promise<number> {
	const store = createStore(initialState(launch), launch.effects.save);
	const services = {...launch.effects, dispatch: store.dispatch};
	return runFullScreen(<ServicesContext value={services}><App store={store}/></ServicesContext>, keyboard);
}
