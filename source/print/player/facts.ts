// This folder runs in a browser. scripts/player.cjs bundles it for the HTML file.
import * as v from 'valibot';

const formSchema = v.object({name: v.string(), cells: v.pipe(v.array(v.number()), v.readonly())});
const goalSchema = v.object({title: v.string(), summary: v.string(), forms: v.pipe(v.array(formSchema), v.readonly())});

export const factsSchema = v.object({
	code: v.string(), count: v.number(), rows: v.number(), columns: v.number(), goals: v.array(goalSchema),
});

/** What the page tells its script. Of several goals, the player chooses one. */
export type Facts = v.InferOutput<typeof factsSchema>;

export type Goal = v.InferOutput<typeof goalSchema>;
