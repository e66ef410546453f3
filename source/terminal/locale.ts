import process from 'node:process';

/** The language of a tag, without its region: "pt" of "pt-BR". */
export const baseOf = (tag: string): string => tag.toLowerCase().replace(/-.*/, '');

/** The user's language as a tag, if the system names one. The C locale does not. */
export function localLanguage(env: NodeJS.ProcessEnv = process.env, platform: NodeJS.Platform = process.platform): string | undefined {
	// Windows keeps its locale out of the environment.
	const name = [env.LC_ALL, env.LC_MESSAGES, env.LANG].find(Boolean) ?? (platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
	return /^[a-z]{2,3}(?:[_-][A-Z]{2})?(?![a-z])/.exec(name)?.[0].replace('_', '-');
}
