import {Buffer} from 'node:buffer';
import {readList} from '../../source/lists/read.js';

export const read = async (content, extension, options) => readList({bytes: Buffer.from(content)}, extension, options);

export const reads = async (t, extension, content, expected, options) => {
	const {items} = await read(content, extension, options);
	t.deepEqual(items, expected);
};

export const refuses = async (t, extension, content, message, options) => {
	await t.throwsAsync(read(content, extension, options), {message});
};
