import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {cardsIn} from '../../wizard/draft.js';
import {questionsOf, type Question} from '../../wizard/questions.js';
import {
	contestFor, listNotice, questionOf, type Wizard,
} from '../../wizard/wizard.js';
import type {Size} from '../../terminal/use-window-size.js';
import {stripControls} from '../../text/clean.js';
import {truncate} from '../../text/width.js';
import {fit} from '../../text/wrap.js';
import {Frame} from '../components/frame.js';
import {GoalMenu} from '../components/goal-menu.js';
import {Menu} from '../components/menu.js';
import {Rainbow} from '../components/rainbow.js';
import {TextField} from '../components/text-field.js';
import {largeType} from '../layout/large-type.js';
import {useServices} from '../services.js';
import type {Field} from '../state.js';
import {accentOf, theme} from '../theme.js';

type Props = {readonly wizard: Wizard; readonly field: Field; readonly size: Size};

const widest = 72;
const tallest = 18;
const messageRows = 2;

function Answer({wizard, question: {id, choices, initial}, field, size}: Props & {readonly question: Question}): ReactNode {
	const {dispatch} = useServices();
	const answer = (text: string): void => {
		dispatch({type: 'answer', text});
	};

	if (!choices) {
		return (
			<Box>
				<Text {...theme.strong}>❯ </Text>
				<TextField field={field} width={size.width - 2} placeholder={initial} onSubmit={answer}/>
			</Box>
		);
	}

	const menu = {
		choices, initial, field, size, onSelect: answer,
	};
	return id === 'goal'
		? <GoalMenu {...menu} shape={cardsIn(wizard).shape} contestFor={goal => contestFor(wizard, goal)}/>
		: <Menu {...menu}/>;
}

function logoFor({width, height}: Size): string[] {
	return largeType('BINGO', {width, height: height >= 36 ? 8 : (height >= 23 ? 5 : 3)}) ?? ['BINGO'];
}

function answersSoFar(wizard: Wizard): string {
	return questionsOf(wizard).slice(0, wizard.done)
		.map(({id, choices}) => choices?.find(({value}) => value === wizard.answers[id])?.label ?? wizard.answers[id])
		.join(' · ');
}

export function WizardScreen({wizard, field, notice, size}: Props & {readonly notice: string | undefined}): ReactNode {
	const question = questionOf(wizard);
	const width = Math.min(size.width, widest);
	const logo = logoFor(size);
	const room = {width: width - 4, height: Math.min(tallest, size.height - logo.length - messageRows - 7)};
	const message = wizard.error ?? (wizard.done === 0 ? notice : undefined) ?? listNotice(wizard) ?? '';
	// A refusal stands right under the text that was refused. Other messages get the rows that the frame leaves.
	const isInPlace = wizard.error !== undefined && !question?.choices;
	const spare = messageRows + Math.max(0, room.height - (question?.choices?.length ?? 1));
	const lines = fit(stripControls(message), isInPlace ? room.width : Math.min(size.width - 2, widest + 8), isInPlace ? spare - 1 : spare).join('\n');
	return (
		<Box flexDirection='column' alignItems='center' justifyContent='center' paddingTop={1} {...size}>
			<Rainbow lines={logo}/>
			<Box height={2} alignItems='flex-end'><Text {...theme.quiet}>{truncate(stripControls(answersSoFar(wizard)), width)}</Text></Box>
			<Box flexDirection='column' alignItems='center' height={room.height + messageRows + 4} overflowY='hidden'>
				<Frame width={width} color={accentOf(0)} title={question?.prompt ?? 'One moment'}>
					<Box flexDirection='column' gap={1} padding={1}>
						{question ? <Answer wizard={wizard} question={question} field={field} size={room}/> : <Text>Fetching the list…</Text>}
						{isInPlace ? <Text {...theme.problem}>{lines}</Text> : null}
					</Box>
				</Frame>
				{!isInPlace && <Box flexShrink={0}><Text {...(wizard.error ? theme.problem : theme.quiet)}>{lines}</Text></Box>}
			</Box>
		</Box>
	);
}
