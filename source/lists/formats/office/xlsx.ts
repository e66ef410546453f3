import {quoted} from '../../report.js';
import type {Table} from '../../table/table.js';
import {numbersOf} from './numbers.js';
import {relationshipsOf} from './relationships.js';
import {readBestSheet} from './sheets.js';
import {gridOf, stringOf} from './worksheet.js';
import {
	amountOf, child, children, isTrue, type Element,
} from './xml.js';
import {damaged, type Zip} from './zip.js';

export async function readWorkbook(zip: Zip, part: string, root: Element, asFirstRelease: boolean): Promise<Table> {
	const {byId, byType} = await relationshipsOf(zip, part);
	// Some writers leave these two unlinked, in their usual places.
	const strings = children(await zip.xml(byType.get('sharedStrings') ?? 'xl/sharedStrings.xml'), 'si').map(item => stringOf(item, asFirstRelease));
	const numbers = numbersOf(await zip.xml(byType.get('styles') ?? 'xl/styles.xml'), {from1904: isTrue(child(root, 'workbookPr').attributes.date1904), asFirstRelease});
	const open = amountOf(child(root, 'bookViews', 'workbookView').attributes.activeTab, 0);
	const unread = new Set(byId.values());
	return readBestSheet('Excel', children(child(root, 'sheets'), 'sheet').map(({attributes: {name = '', id = '', state = 'visible'}}, index) => ({
		name,
		isOpen: index === open,
		isHidden: state !== 'visible',
		async read() {
			const target = byId.get(id);
			// Each sheet has a part of its own, so the limit on parts bounds the work.
			if (target === undefined || !unread.delete(target)) {
				throw damaged(`its sheet ${quoted(name)} is missing`);
			}

			return gridOf(await zip.xml(target), {strings, numbers, asFirstRelease});
		},
	})));
}
