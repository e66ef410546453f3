import {useMemo, useReducer, type ReactNode} from 'react';
import type {Store} from '../controller/store.js';
import type {Effects} from '../wizard/effects.js';
import {reduce} from './reducer.js';
import {Screen} from './screens/index.js';
import {ServicesContext} from './services.js';
import type {State} from './state.js';

type Props = {readonly initial: State; readonly store: Store; readonly effects: Effects};

export function App({initial, store, effects}: Props): ReactNode {
	const [state, dispatch] = useReducer(reduce, initial);
	const services = useMemo(() => ({...effects, store, dispatch}), [effects, store]);
	return <ServicesContext value={services}><Screen state={state}/></ServicesContext>;
}
