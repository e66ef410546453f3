import {Box} from 'ink';
import type {ReactNode} from 'react';
import {goalsOf} from '../../engine/goals/choose.js';
import type {Round} from '../../engine/round.js';
import {goalChoices} from '../../wizard/questions.js';
import type {Size} from '../../terminal/use-window-size.js';
import {Frame} from '../components/frame.js';
import {GoalMenu} from '../components/goal-menu.js';
import {useServices} from '../services.js';
import type {Field} from '../state.js';

const width = 52;

/** Lets a host play on to another goal with the same calls. */
export function GoalPanel({round, field, size}: {readonly round: Round; readonly field: Field; readonly size: Size}): ReactNode {
	const {store} = useServices();
	const {deck} = round.setup;
	const goals = goalsOf(deck);
	return (
		<Frame width={width} title='Play on to which goal?'>
			<Box padding={1}>
				<GoalMenu
					choices={goalChoices(goals)}
					initial={round.goal.name}
					field={field}
					shape={deck.shape}
					size={{width: width - 4, height: size.height - 4}}
					onSelect={value => {
						store.send({type: 'goal', goal: goals.find(({name}) => name === value) ?? round.goal});
					}}
				/>
			</Box>
		</Frame>
	);
}
