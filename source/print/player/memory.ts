import {byId} from './parts.js';

// A private window or a chat's preview may refuse storage. Then this lasts until the page is closed.
const unsaved = new Map<string, string>();

export function recall(key: string): string {
	try {
		return unsaved.get(key) ?? localStorage.getItem(`bingo ${key}`) ?? '';
	} catch {
		return '';
	}
}

export function keep(key: string, value: string): void {
	try {
		localStorage.setItem(`bingo ${key}`, value);
		unsaved.delete(key);
	} catch {
		unsaved.set(key, value);
	}

	byId('forgetful').hidden = unsaved.size === 0;
}
