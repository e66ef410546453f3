import type {Buffer} from 'node:buffer';
import {ListError} from '../../limits.js';
import type {Table} from '../../table/table.js';
import {readWorkbook} from './xlsx.js';
import {unzip} from './zip.js';

export async function readOffice(bytes: Buffer): Promise<Table> {
	try {
		return await readWorkbook(await unzip(bytes));
	} catch (error) {
		throw error instanceof ListError ? error : new ListError('is a damaged .xlsx or zip file.', 'Save it again, or as CSV.');
	}
}
