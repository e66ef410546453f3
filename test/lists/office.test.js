import test from 'ava';
import {reads, refuses} from '../helpers/lists.js';
import {numbered} from '../helpers/program.js';
import {workbook} from '../helpers/workbook.js';

test('a spreadsheet', reads, 'xlsx', workbook([[['Word', 'Points'], ['owl', 1], ['R&D', 2], [56, 3], [{date: 45_292}, 4]]]), ['owl', 'R&D', '56', '2024-01-01']);
const sheets = [[['Words are on the other sheets.']], numbered(9, 'first').map(item => [item]), numbered(9, 'second').map(item => [item])];
test('a sheet of instructions is passed over', reads, 'xlsx', workbook(sheets), numbered(9, 'first'));
test('the sheet that was open', reads, 'xlsx', workbook(sheets, {open: 2}), numbered(9, 'second'));
test('a spreadsheet that unpacks past the limit', refuses, 'xlsx', workbook([[[' '.repeat(6_000_000)]]]), /5 MB/);
