import {Box, Text} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import type {Size} from '../../terminal/use-window-size.js';
import {cardsIn} from '../../wizard/draft.js';
import {previewOf} from '../../wizard/loading.js';
import type {Question} from '../../wizard/questions/index.js';
import {contestFor, questionOf, type Wizard} from '../../wizard/wizard.js';
import {aboutCalls} from '../../wording/round.js';
import {GoalMenu} from '../components/goal-menu.js';
import {Menu, type MenuProps} from '../components/menu.js';
import {TextField} from '../components/text-field.js';
import {useServices} from '../services.js';
import type {Field} from '../state.js';
import {nth, useTheme} from '../theme.js';
import {ListPreview} from './list-preview.js';
import {PrintPreview} from './print-preview.js';
import {TypedLines} from './typed-lines.js';

/** The goals, each with how long it takes, filled in as the odds come. */
function Goals({wizard, ...menu}: MenuProps & {readonly wizard: Wizard}): ReactNode {
	const {meanCalls} = useServices();
	const [notes, setNotes] = useState<Array<string | undefined>>([]);
	useEffect(() => {
		let isCurrent = true;
		const show = (known: ReadonlyArray<string | undefined>): void => {
			setNotes(shown => isCurrent ? [...known] : shown);
		};

		async function workOut(): Promise<void> {
			const known: Array<string | undefined> = [];
			for (const {goals} of questionOf(wizard)?.choices ?? []) {
				const goal = goals?.at(-1);
				const contest = goal && isCurrent ? contestFor(wizard, goal) : undefined;
				known.push(contest && aboutCalls(await meanCalls(contest))); // eslint-disable-line no-await-in-loop -- the rest are not asked for once the question has gone
				show(known);
			}
		}

		void workOut();
		return () => {
			isCurrent = false;
		};
	}, [wizard, meanCalls]);

	return <GoalMenu {...menu} shape={cardsIn(wizard).shape} notes={notes}/>;
}

type Props = {readonly wizard: Wizard; readonly question: Question; readonly field: Field; readonly size: Size};

/** The widget that takes the answer. */
export function Answer({wizard, question: {id, prompt, choices, initial}, field, size}: Props): ReactNode {
	const {dispatch} = useServices();
	const {seats} = useTheme();
	const answer = (text: string): void => {
		dispatch({type: 'answer', text});
	};

	if (choices) {
		const menu = {
			choices, initial, field, size, onSelect: answer,
		};
		return id === 'goal' || id === 'pattern' ? <Goals key={id} {...menu} wizard={wizard}/> : <Menu {...menu}/>;
	}

	const preview = previewOf(wizard);
	if (preview) {
		return <ListPreview wizard={wizard} list={preview.list} size={size}/>;
	}

	const below = {...size, height: size.height - 2};
	return (
		<Box flexDirection='column' gap={wizard.aside ? 0 : 1}>
			{wizard.aside ? <Text bold>   {prompt}</Text> : null}
			<Box>
				<Text bold {...nth(seats, 0).line}> ❯ </Text>
				<TextField field={field} width={size.width - 3} placeholder={initial} onSubmit={answer}/>
			</Box>
			{id === 'typed' && <TypedLines lines={wizard.lines} size={below}/>}
			{id === 'file' && <PrintPreview wizard={wizard} size={below}/>}
		</Box>
	);
}
