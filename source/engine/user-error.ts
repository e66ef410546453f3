/** A failure that the user can mend. Its message names the cause and the way out. */
export class UserError extends Error {}

/** A mistake in the command line itself. */
export class UsageError extends UserError {}

export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}
