// This folder runs in a browser. scripts/page.cjs bundles it into the one document that a room serves.
import {render} from 'preact';
import {createClient} from '../client.js';
import {createMemory} from './memory.js';
import {Phone} from './phone/phone.js';
import {Screen} from './screen/screen.js';
import {onWaking} from './waking.js';

const [, code = '', role] = location.pathname.toLowerCase().split('/');
const memory = role === 'screen' ? undefined : createMemory(code);
const client = createClient(location.href, memory);

client.subscribe(() => {
	const {door, board, play} = client.current();
	const title = `${door?.title ?? board?.table.title ?? 'Joining'} · Bingo`;
	if (document.title !== title) {
		document.title = title;
	}

	if (play) {
		memory?.keepSeat();
	}
});
onWaking(client.wake);
// A tab that is still at the door takes the seat that another has just got.
globalThis.addEventListener('storage', ({key}) => {
	if (key?.endsWith(' seated') && client.current().door) {
		client.wake();
	}
});
document.documentElement.className = memory ? 'phone' : 'screen';
render(memory ? <Phone client={client}/> : <Screen client={client}/>, document.body);
