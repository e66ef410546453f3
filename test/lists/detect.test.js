import {Buffer} from 'node:buffer';
import process from 'node:process';
import test from 'ava';
import iconv from 'iconv-lite';
import {decodeText} from '../../source/lists/decode.js';
import {run, scratchFile} from '../helpers/program.js';
import {languages} from './languages.js';

/** Code page 1258 has few whole Vietnamese letters, and spells their tones apart. */
const tonesApart = text => text.replaceAll(/\P{ASCII}/gu, letter => {
	const parts = letter.normalize('NFD');
	const [tone = ''] = /[\u0300\u0301\u0303\u0309\u0323]/.exec(parts) ?? [];
	return parts.replace(tone, '').normalize() + tone;
});

const decode = async (text, encoding, locale = 'en-US') => decodeText({bytes: iconv.encode(text, encoding)}, undefined, locale);
const inFives = words => Array.from({length: Math.floor(words.length / 5)}, (_, index) => words.slice(index * 5, (index + 1) * 5).join('\n'));

for (const {encoding, locale, words: whole} of languages) {
	const words = encoding === 'Windows-1258' ? whole.map(word => tonesApart(word)) : whole;
	test(`${locale}: enough for a card is known for ${encoding} without the locale`, async t => {
		const list = words.slice(0, 25);
		t.like(await decode(list.join('\r\n'), encoding), {text: list.join('\n'), encoding, doubt: undefined});
	});

	if (encoding === 'Windows-1252') {
		test(`${locale}: five words stay Windows-1252 in any locale`, async t => {
			for (const text of inFives(words)) {
				for (const elsewhere of ['en-US', 'pl-PL', 'tr-TR', 'lt-LT', 'ru-RU', 'vi-VN', 'ja-JP']) {
					t.like(await decode(text, encoding, elsewhere), {text});
					t.like(await decode(text.replaceAll('\n', '\r'), encoding, elsewhere), {text});
				}
			}
		});
	} else {
		test(`${locale}: in their own locale, five words are right or are called a guess`, async t => {
			for (const text of inFives(words)) {
				const decoded = await decode(text, encoding, locale);
				t.true(decoded.text === text || decoded.doubt?.includes(`--encoding ${encoding}`));
			}
		});
	}

	if (['en', 'fr', 'de', 'es'].includes(locale)) {
		test(`${locale}: MacRoman with any line ends`, async t => {
			const list = words.slice(0, 10);
			for (const end of ['\r', '\n', '\r\n']) {
				t.like(await decode(list.join(end), 'macroman'), {text: list.join('\n'), encoding: 'MacRoman'});
			}
		});
	}
}

test('one unusual item does not take a list out of Windows-1252', async t => {
	for (const item of ['Ñ', 'ß', 'H²O', '10 m²', '½', '‚Hallo‘', 'Don´t', 'yes—no', 'Škoda', 'Fëanor', 'Nazgûl', '¿Qué?', 'moulañ', 'vidèo còde']) {
		t.like(await decode(`cow\n${item}\nbarn`, 'cp1252', 'ru-RU'), {text: `cow\n${item}\nbarn`});
	}
});

test('one item is enough where Windows-1252 makes nonsense of it', async t => {
	for (const [item, encoding] of [['Żółw', 'cp1250'], ['Don’t', 'macroman'], ['avión', 'macroman'], ['Höhe', 'macroman'], ['корова', 'cp1251']]) {
		t.like(await decode(`cow\n${item}`, encoding), {text: `cow\n${item}`});
	}
});

test('everyday Windows-1252 brings no warning', async t => {
	for (const item of ['½ price', '© notice', 'Don’t', 'café', '£5', 'wait…']) {
		t.like(await decode(`cow\n${item}`, 'cp1252'), {doubt: undefined});
	}
});

test('lines that end in CR alone speak for MacRoman', async t => {
	t.like(await decode('cow\rMüller\rbarn', 'macroman'), {encoding: 'MacRoman', doubt: undefined});
	const {doubt} = await decode('vaca\rVisível\rponte', 'macroman');
	t.regex(doubt, /MacRoman/);
});

test('a long line without spaces is not cut through a character', async t => {
	const text = `A${languages.find(({locale}) => locale === 'ja').words.join('、').repeat(4)}`;
	t.like(await decode(text, 'shiftjis'), {text});
});

test('every Korean syllable of code page 949', async t => {
	const text = `${Array.from({length: 11_172}, (_, index) => String.fromCodePoint(0xAC_00 + index)).join('')} €漢`;
	t.like(await decodeText({bytes: iconv.encode(text, 'cp949')}, 'cp949'), {text});
});

test('UTF-8 with a stray byte is refused, and not taken for a code page', async t => {
	for (const text of ['café\nnaïve', 'żółw\nłódź', '学校\n電車', 'кот\nдом']) {
		await t.throwsAsync(decodeText({bytes: Buffer.concat([Buffer.from(text), Buffer.from('\npiñata', 'latin1')])}), {message: /^mixes UTF-8 .* line 3/});
	}
});

const items = async (text, encoding, env, ...options) => run(['items', '--offline', scratchFile('list.txt', iconv.encode(text, encoding)), ...options], {env});

test('a guess is owned up to with a sample, and --encoding settles it', async t => {
	const guessed = await items('ló\ntűz', 'cp1250', {LANG: 'hu_HU.UTF-8'});
	t.true(guessed.stderr.includes('The encoding is a guess: Windows-1252 gives "tûz". If that is wrong, try --encoding Windows-1250, which gives "tűz".'));
	const given = await items('ló\ntűz', 'cp1250', {LANG: 'hu_HU.UTF-8'}, '--encoding', 'Windows-1250');
	t.is(given.stdout, 'ló\ntűz\n');
	t.notRegex(given.stderr, /guess/);
});

// Windows takes the locale from its own settings.
(process.platform === 'win32' ? test.skip : test)('the locale of the environment chooses between code pages', async t => {
	const read = async env => {
		const {stdout} = await items('大海', 'gbk', env);
		return stdout;
	};

	t.is(await read({LANG: 'zh_CN.UTF-8'}), '大海\n');
	t.is(await read({LANG: 'zh_CN.UTF-8', LC_ALL: 'ko_KR.UTF-8'}), iconv.decode(iconv.encode('大海\n', 'gbk'), 'cp949'));
});

test('bytes that mean nothing in the guess are owned up to', async t => {
	const {doubt} = await decode('Bär\nLöwe\nMüller\nStraße\nÄpfel\nÖl', 'cp850');
	t.regex(doubt, /is a guess.*--encoding/);
});
