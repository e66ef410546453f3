import {Buffer} from 'node:buffer';
import test from 'ava';
import {encodingNamed} from '../../source/lists/encodings.js';
import {readList} from '../../source/lists/read.js';
import {reads, refuses} from '../helpers/lists.js';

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

test('a server that calls everything Latin-1 or UTF-8 is not believed', async t => {
	for (const charset of ['iso-8859-1', 'utf8']) {
		t.like(await readList({bytes: Buffer.from('AFF3B377', 'hex'), contentType: `text/plain; charset=${charset}`}, 'txt'), {items: ['Żółw']});
	}
});

test('a server\'s charset outranks the detector', async t => {
	t.like(await readList({bytes: Buffer.from('74FB7A', 'hex'), contentType: 'text/plain; charset="ISO-8859-2"'}, 'txt'), {items: ['tűz'], notes: []});
});

test('an encoding goes by the names that people give it', t => {
	const names = {
		'Windows-1250': ['cp1250', 'win-1250', '1250', 'Windows 1250'], 'Windows-1252': ['latin1'], MacRoman: ['mac', 'mac-roman'], 'EUC-KR': ['cp949'], GBK: ['gb2312', 'cp936'],
	};
	for (const [name, labels] of Object.entries(names)) {
		t.deepEqual(new Set([name, ...labels].map(label => encodingNamed(label))), new Set([name]));
	}

	t.is(encodingNamed('klingon'), undefined);
});

test('--encoding UTF-16 finds the byte order', reads, 'txt', Buffer.from(utf16).swap16(), accented, {encoding: 'utf16'});
test('--encoding that the bytes do not fit', refuses, 'txt', Buffer.from('owl\ncafé\n', 'latin1'), /^is not in UTF-8: line 2/, {encoding: 'utf8'});
test('--encoding Windows-1252 takes any bytes, as version 1.0 did', reads, 'txt', Buffer.from('Cr\u008Fme', 'latin1'), ['Crme'], {encoding: 'windows-1252'});

const noise = Buffer.from(Array.from({length: 200}, (_, index) => index % 10 === 9 ? 10 : 128 + (index * 37 % 128)));
test('bytes that are words in no code page', refuses, 'txt', noise, /cannot be told from its bytes.*--encoding/);
