export const perPageChoices = [1, 2, 4, 6] as const;
export const paperNames = ['a4', 'letter'] as const;
export const colourNames = ['black', 'blue', 'green', 'red', 'purple', 'orange'] as const;

/** How a set looks on paper. What is left out takes its default. */
export type Sheet = {
	readonly paper?: typeof paperNames[number];
	readonly perPage?: typeof perPageChoices[number];
	readonly colour?: typeof colourNames[number];
	readonly hasNameLine?: boolean;
	readonly instructions?: string;
	/** In place of FREE. */
	readonly freeText?: string;
	/** Whether the caller gets slips to cut out and draw. */
	readonly hasSlips?: boolean;
};
