import {UserError} from '../engine/user-error.js';

export default async function join(): Promise<number> {
	throw new UserError('Not built yet.');
}
