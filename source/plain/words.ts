/** Whole lines that mean the same in the wizard and in play. */
export const words = {
	yes: /^(?:y|yes|yeah|yep)(?:,? please)?[.!]?$/i,
	no: /^(?:n|no|nope)(?:,? thanks)?[.!]?$/i,
	rematch: /^r(?:ematch)?$/i,
	again: /^(?:(?:say )?(?:that |it )?again|repeat)[.?]?$/i,
	help: /^(?:\?|help)$/i,
	quit: /^(?:q|quit|exit)$/i,
};
