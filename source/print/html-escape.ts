import {escapeUTF8} from 'entities/escape';

/** For text, and for attributes in double quotes. Apostrophes are safe in both, and stay readable. */
export const escape = (text: string): string => escapeUTF8(text).replaceAll('&apos;', '\'');
