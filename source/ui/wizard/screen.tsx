import {Box} from 'ink';
import type {ReactNode} from 'react';
import {printNotices} from '../../tasks/notices.js';
import type {Size} from '../../terminal/use-window-size.js';
import {stripControls} from '../../text/clean.js';
import {truncate} from '../../text/width.js';
import {fit} from '../../text/wrap.js';
import {taskIn} from '../../wizard/draft.js';
import {loadedList} from '../../wizard/loading.js';
import {isPrinting} from '../../wizard/printing.js';
import {questionsOf} from '../../wizard/questions/index.js';
import {answersSoFar, optionsSoFar} from '../../wizard/summary.js';
import {questionOf, type Wizard} from '../../wizard/wizard.js';
import {Header} from '../components/header.js';
import {Lines} from '../components/lines.js';
import {paint} from '../draw/paint.js';
import type {State} from '../state.js';
import {nth, useTheme, type Theme} from '../theme.js';
import {Answer} from './answer.js';
import {Logo} from './logo.js';
import {OptionsForm} from './options-form.js';

const widest = 84;
const tallest = 30;

export function WizardHeader({wizard, width}: {readonly wizard: Wizard; readonly width: number}): ReactNode {
	const titles = {
		play: wizard.previous ? 'Play again' : 'New game', host: 'Host a room', print: 'Print cards', continue: 'Continue',
	};
	const isFirst = questionOf(wizard)?.id === 'game' && !wizard.previous;
	const steps = questionsOf(wizard).length;
	return <Header width={width} context={isFirst ? 'Welcome' : titles[taskIn(wizard)]} progress={isFirst || wizard.done >= steps ? '' : `Step ${wizard.done + 1} of ${steps}`}/>;
}

function summaryLines(wizard: Wizard, width: number, theme: Theme): string[] {
	return [...answersSoFar(wizard)].map(([topic, text]) => `${paint(nth(theme.seats, 1).line, '✓')} ${paint(theme.quiet, topic.padEnd(8))} ${truncate(stripControls(text), width - 11)}`);
}

function messageOf({notice}: State, wizard: Wizard): string {
	const id = questionOf(wizard)?.id;
	if (wizard.printed) {
		return printNotices(wizard.printed).join(' ');
	}

	// How the list was read matters once it has been chosen.
	return (wizard.done === 0 ? notice : undefined) ?? (['game', 'again', 'cards', 'list', 'file'].includes(id ?? '') ? undefined : loadedList(wizard)?.notice) ?? '';
}

/** The answers so far, the question, and under it what else there is to know. */
export function WizardScreen({state, wizard, size}: {readonly state: State; readonly wizard: Wizard; readonly size: Size}): ReactNode {
	const theme = useTheme();
	const {field, isAdjusting} = state;
	const question = questionOf(wizard);
	const [width, height] = [Math.min(size.width - 4, widest), Math.min(size.height - 1, tallest)];
	const logo = {width, height: height >= 26 && width >= 79 ? 7 : 5};
	const hasLogo = question?.id === 'game' && wizard.done === 0 && height >= 19 && width >= 59;
	const summary = isAdjusting ? [] : summaryLines(wizard, width, theme);
	const waiting = isPrinting(wizard) ? 'Printing…' : 'Fetching the list…';
	const prompt = fit(isAdjusting ? 'More options' : stripControls(question?.prompt ?? waiting), width, 2);
	const message = fit(stripControls(wizard.error ?? messageOf(state, wizard)), width, wizard.error ? 4 : 2).filter(Boolean);
	const options = !isAdjusting && ['goal', 'pattern'].includes(question?.id ?? '') ? optionsSoFar(wizard) : '';
	const foot = [
		...(options ? [`${paint(theme.strong, 'tab')} ${paint(theme.quiet, 'more options')}  ${paint(theme.faint, truncate(options, width - 18))}`] : []),
		...message.map(line => paint(wizard.error ? theme.problem : theme.faint, line)),
	];
	const top = hasLogo ? logo.height + 1 : summary.length + Number(summary.length > 0);
	const room = {width, height: height - top - prompt.length - 1 - foot.length};
	// A refusal stands right under the text that was refused.
	const isFootClose = question !== undefined && !question.choices && !isAdjusting;
	return (
		<Box alignItems='center' justifyContent='center' paddingTop={1} {...size}>
			<Box flexDirection='column' width={width} height={height}>
				<Box flexShrink={0} height={top}>{hasLogo ? <Logo size={logo}/> : <Lines lines={summary}/>}</Box>
				<Box flexShrink={0} marginBottom={1}><Lines lines={prompt} style={theme.strong}/></Box>
				<Box flexDirection='column' flexShrink={0} minHeight={isFootClose ? 2 : room.height}>
					{isAdjusting ? <OptionsForm wizard={wizard} size={room}/> : question && <Answer wizard={wizard} question={question} field={field} size={room}/>}
				</Box>
				<Box flexShrink={0}><Lines lines={foot}/></Box>
			</Box>
		</Box>
	);
}
