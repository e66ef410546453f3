import type {Room} from '../engine/match.js';
import {UsageError} from '../engine/user-error.js';
import type {Options} from '../wizard/options.js';
import type {Flags} from './flags.js';

/** A URL parser knows every way to write an address, and gives it back in one. */
function listenOf(typed: string): Pick<Room, 'host' | 'port'> {
	const [, address = '', port] = /^(\[[^\]]*]|[^:]*)(?::(\d{1,5}))?$/.exec(/:.*:/.test(typed) && !typed.includes('[') ? `[${typed}]` : typed) ?? [];
	const text = address === 'localhost' ? '127.0.0.1' : address;
	const host = /^(?:(?:\d+\.){3}\d+|\[.*])$/.test(text) && URL.canParse(`http://${text}`) ? new URL(`http://${text}`).hostname.replaceAll(/[[\]]/g, '') : undefined;
	if (host === undefined || Number(port) > 65_535) {
		throw new UsageError(`--listen takes an address of this machine, and a port if you like, such as 192.168.1.20:7575, not "${typed}".`);
	}

	if (['0.0.0.0', '::', '::ffff:0:0'].includes(host)) {
		throw new UsageError(`--listen takes one address, and ${host} would open the room on every network that this machine is on.`);
	}

	return {host, port: port === undefined ? undefined : Number(port)};
}

function urlOf(typed: string): string {
	const url = URL.canParse(typed) ? new URL(typed) : undefined;
	if (!url || !/^https?:\/\/[\w.:[\]-]+\/$/.test(url.href)) {
		throw new UsageError(`--url takes a web address with no path, such as https://bingo.example, not "${typed}".`);
	}

	return url.origin;
}

export function roomOptionsOf({phones, screen, listen, url}: Flags): Pick<Options, 'pages' | 'wishes'> {
	return {
		pages: phones ? 'phones' : (screen ? 'screen' : undefined),
		wishes: {...(listen !== undefined && listenOf(listen)), ...(url !== undefined && {url: urlOf(url)})},
	};
}

/** The options of a host that only phones can use. */
export function checkRoomFlags({phones, marking, calls}: Flags): void {
	if (!phones && (marking ?? calls) !== undefined) {
		throw new UsageError(`For a host, --${marking === undefined ? 'calls' : 'marking'} is about phones: add --phones.`);
	}

	if (marking?.toLowerCase() === 'claim') {
		throw new UsageError('On phones, --marking must be hand or auto.');
	}
}
