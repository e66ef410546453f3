import type {Memory} from '../client.js';

/** A private window may refuse storage. The page then gets by on its address. */
function attempt<Result>(act: () => Result): Result | undefined {
	try {
		return act();
	} catch {
		return undefined;
	}
}

/** The token is kept twice: a scanner's own browser forgets its storage, and a second scan has no fragment. */
export function createMemory(code: string): Memory & {readonly keepSeat: () => void} {
	const recall = (name: string): string => attempt(() => localStorage.getItem(`bingo ${code} ${name}`)) ?? '';
	const keep = (name: string, value: string): void => attempt(() => {
		localStorage.setItem(`bingo ${code} ${name}`, value);
	});
	const inAddress = (): string => location.hash.slice(1);
	let joinedWith = '';
	let isKept = false;

	return {
		tokens: () => [inAddress(), recall('token')],
		keepToken(token) {
			[joinedWith, isKept] = [token, false];
			keep('token', token);
		},
		// Not before there is a seat, since until then the address may well be passed to a friend.
		keepSeat() {
			if (!isKept) {
				isKept = true;
				const token = joinedWith ? recall('token') || joinedWith : inAddress() || recall('token');
				history.replaceState(undefined, '', `#${token}`);
				keep('token', recall('token') || token);
				keep('seated', 'yes');
			}
		},
		marks: () => attempt((): unknown => JSON.parse(recall('marks'))),
		keepMarks(marks) {
			keep('marks', JSON.stringify(marks));
		},
	};
}
