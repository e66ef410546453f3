import {messageOf} from '../engine/user-error.js';

export function codeOf(error: unknown): string | undefined {
	return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** "no space left on device", out of Node's "ENOSPC: no space left on device, write". */
export function reasonOf(error: unknown): string {
	return /^E\w+: ([^,]+)/.exec(messageOf(error))?.[1] ?? messageOf(error);
}
