// The published types name this file without its /index.js, which a module cannot leave out.
declare module 'hyphen/en-us/index.js' {
	const english: {hyphenateSync: (text: string, options: {hyphenChar: string}) => string};
	export default english;
}
