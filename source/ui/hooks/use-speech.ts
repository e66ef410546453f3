import {useEffect} from 'react';
import {useServices} from '../services.js';
import type {Table} from '../state.js';

export function useSpeech(speech: Table['speech']): void {
	const {speak, dispatch} = useServices();
	useEffect(() => {
		async function say(words: string): Promise<void> {
			const text = await speak(words);
			if (text) {
				dispatch({type: 'notice', text});
			}
		}

		if (speech) {
			void say(speech.text);
		}
	}, [speech, speak, dispatch]);
}
