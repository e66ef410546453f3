import type {JSX} from 'preact';
import type {Board} from '../../known.js';
import type {Call} from '../../protocol.js';
import {languageOf, winnersLine} from '../wording.js';

/** Voices read "B-7" as "B minus seven". */
const spoken = ({ball, text, picture}: Call): string => ball ? text.replace('-', ' ') : text || picture;

/** What a screen reader says unasked. Each region stays in the page, since one that arrives with its text is not read. */
export function Announcer({board: {table, calls}}: {readonly board: Board}): JSX.Element {
	const call = calls.at(-1);
	const lang = languageOf(table);
	const after = [call?.nickname, table.seenBy && `${table.seenBy} saw it`].filter(Boolean).map(part => ` ${part}.`).join('');
	return (
		<div className='unseen'>
			<p role='status'>{call ? <>Call {call.number}: <span lang={lang}>{spoken(call)}</span>.{after}</> : undefined}</p>
			<p role='status'>{table.answer.text ? <>Answer: <span lang={lang}>{table.answer.text}</span></> : undefined}</p>
			<p role='status'>{winnersLine(table, 3)}</p>
		</div>
	);
}
