import {encodingNamed, western} from '../encodings.js';
import {eastAsianJudge} from './east-asian.js';
import * as languages from './languages.js';
import {alphabetJudge, mixedJudge, type Judge} from './score.js';

export type CodePage = {
	readonly encoding: string;
	/** The locales in which Windows uses it. */
	readonly locales?: RegExp;
	/** One for each language that it is used for. */
	readonly judges: readonly Judge[];
};

const judgesOf = (group: Record<string, languages.Language>): Judge[] => Object.values(group).map(language => alphabetJudge(language));

const westernJudges = judgesOf(languages.western);
const judges = [...westernJudges, mixedJudge(judgesOf(languages.lenders), westernJudges)];

export const westernPage: CodePage = {encoding: western, judges};

const eastAsian = (encoding: string, locales: RegExp): CodePage => ({encoding, locales, judges: [eastAsianJudge(encoding)]});

/** A build of Node with little of ICU cannot decode them all. */
export const otherPages: readonly CodePage[] = [
	{encoding: 'MacRoman', judges},
	{encoding: 'Windows-1250', locales: /^(?:pl|cs|sk|hu|ro|hr|bs|sl|sq|sr.*lati?n)\b/i, judges: judgesOf(languages.central)},
	{encoding: 'Windows-1251', locales: /^(?:ru|uk|be|bg|mk|kk|ky|mn|sr(?!.*lat))\b/i, judges: judgesOf(languages.cyrillic)},
	{encoding: 'Windows-1253', locales: /^el\b/i, judges: judgesOf(languages.greek)},
	{encoding: 'Windows-1254', locales: /^(?:tr|az)\b/i, judges: judgesOf(languages.turkish)},
	{encoding: 'Windows-1255', locales: /^(?:he|yi)\b/i, judges: judgesOf(languages.hebrew)},
	{encoding: 'Windows-1256', locales: /^(?:ar|fa|ur)\b/i, judges: judgesOf(languages.arabic)},
	{encoding: 'Windows-1257', locales: /^(?:lt|lv|et)\b/i, judges: judgesOf({...languages.baltic, et: languages.western.et})},
	{encoding: 'Windows-1258', locales: /^vi\b/i, judges: judgesOf(languages.vietnamese)},
	{encoding: 'Windows-874', locales: /^th\b/i, judges: judgesOf(languages.thai)},
	eastAsian('Shift_JIS', /^ja\b/i),
	eastAsian('GBK', /^zh\b(?!-(?:hant|tw|hk|mo))/i),
	eastAsian('Big5', /^zh-(?:hant|tw|hk|mo)/i),
	eastAsian('EUC-KR', /^ko\b/i),
].filter(({encoding}) => encodingNamed(encoding) !== undefined);
