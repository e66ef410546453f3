import {Buffer} from 'node:buffer';
import test from 'ava';
import {readList} from '../../source/lists/read.js';
import {reads} from '../helpers/lists.js';

const accented = ['café', 'naïve', '“piñata”'];
const utf16 = Buffer.from(`\uFEFF${accented.join('\r\n')}`, 'utf16le');
test('UTF-8 with a BOM', reads, 'txt', `\uFEFF${accented.join('\n')}`, accented);
test('UTF-16 LE', reads, 'txt', utf16, accented);
test('UTF-16 BE', reads, 'txt', Buffer.from(utf16).swap16(), accented);
test('Windows-1252', reads, 'txt', Buffer.from('caf\u00E9\nna\u00EFve\n\u0093pi\u00F1ata\u0094', 'latin1'), accented);

test('a server\'s charset', async t => {
	const {items} = await readList({bytes: Buffer.from([0xEA, 0xEE, 0xF2]), contentType: 'text/plain; charset=windows-1251'}, 'txt');
	t.deepEqual(items, ['кот']);
});
