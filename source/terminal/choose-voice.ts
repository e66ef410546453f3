import {baseOf} from './locale.js';
import type {Voice} from './speech-programs.js';

/** The voice of a language that is nearest in accent: to the tag's region, then to the user's, then to the language's usual one. */
export function chooseVoice(voices: readonly Voice[], language: string, local = ''): Voice | undefined {
	const base = baseOf(language);
	// Norwegian has two codes, and each program knows it by one.
	const kin = voices.filter(({tag}) => baseOf(tag).replace(/^no$/, 'nb') === base.replace(/^no$/, 'nb'));
	const wanted = (!language.includes('-') && baseOf(local) === base ? local : language).toLowerCase();
	const american = /^es-(?!es)/.test(wanted) ? ['es-419', 'es-mx'] : [];
	const tags = [wanted, ...american, base, `${base}-${new Intl.Locale(base).maximize().region ?? ''}`.toLowerCase()];
	return tags.flatMap(tag => kin.filter(voice => voice.tag.toLowerCase() === tag))[0] ?? kin[0];
}
