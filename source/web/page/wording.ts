import {figure, ordinal, sampled} from '../../text/phrases.js';
import type {Board} from '../known.js';
import type {Call, Table} from '../protocol.js';

/** Keeps a name that runs right to left from reordering the sentence round it, as <bdi> would. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

export const dotted = (...parts: ReadonlyArray<string | false>): string => parts.filter(Boolean).join(' · ');

/** Of a list's items. The page's own words are English. */
export const languageOf = ({game, language}: Table): string | undefined => game === 'words' && language ? language : undefined;

export const pictured = ({picture, text}: Pick<Call, 'picture' | 'text'>): string => `${picture} ${text}`.trim();

export const callCounter = ({table, callCount}: Board): string => callCount > 0 ? `Call ${figure(callCount)} of ${figure(table.total)}` : '';

export const stageLine = ({goal}: Table): string => goal.stages > 1 ? `Stage ${goal.stage} of ${goal.stages}` : '';

export const prizeLine = ({prize}: {readonly prize: string}): string => prize && `Prize: ${isolated(prize)}`;

/** The first place, with at most `most` names. It is empty while nobody has won. */
export function winnersLine({winners, winnerCount}: Table, most: number): string {
	const names = winners.filter(({place}) => place === 1).map(({name}) => isolated(name));
	const unnamed = names.length === winners.length ? winnerCount - names.length : 0;
	const who = unnamed > 0 ? `${names.slice(0, most).join(', ')} and ${figure(winnerCount - Math.min(most, names.length))} more` : sampled(names, most);
	return who && `${who} ${names.length === 1 ? 'wins' : 'win'}!`;
}

export const placeLine = ({place, name}: Table['winners'][number]): string => `${ordinal(place)} ${isolated(name)}`;
