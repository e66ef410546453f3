import type {ComponentChildren, JSX} from 'preact';
import {Logo} from './logo.js';

/** A page that has no game to show yet. */
export function Welcome({title, children}: {readonly title: string; readonly children?: ComponentChildren}): JSX.Element {
	return (
		<main className='welcome'>
			<Logo/>
			<h1 dir='auto'>{title}</h1>
			{children}
		</main>
	);
}
