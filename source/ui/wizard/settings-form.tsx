import {Box, Text, useInput} from 'ink';
import {useState, type ReactNode} from 'react';
import {at, sum} from '../../engine/arrays.js';
import type {Size} from '../../terminal/use-window-size.js';
import {truncate, widthOf} from '../../text/width.js';
import {adjust, type Alternative, type Setting} from '../../wizard/setting.js';
import {Clickable} from '../components/clickable.js';
import {chip, paint} from '../draw/paint.js';
import {useServices} from '../services.js';
import {nth, useTheme} from '../theme.js';

const nameWidth = 16;

const widthOfAll = (alternatives: readonly Alternative[]): number => sum(alternatives.map(({label}) => widthOf(label) + 3));

function next({alternatives}: Setting, step: number): Alternative {
	return at(alternatives, (Math.max(0, alternatives.findIndex(({isChosen}) => isChosen)) + step + alternatives.length) % alternatives.length);
}

type RowProps = {readonly setting: Setting; readonly isCurrent: boolean; readonly width: number; readonly onChoose: (alternative: Alternative) => void};

/** Every alternative, or just the chosen one where they do not all fit. */
function Row({setting, isCurrent, width, onChoose}: RowProps): ReactNode {
	const theme = useTheme();
	const {bright, deep} = nth(theme.seats, 0);
	const isWhole = widthOfAll(setting.alternatives) <= width - nameWidth;
	const shown = isWhole ? setting.alternatives : [{...next(setting, 0), label: `‹ ${truncate(next(setting, 0).label, width - nameWidth - 7)} ›`}];
	const name = `${isCurrent ? ' ❯' : '  '} ${setting.name}`.padEnd(nameWidth);
	return (
		<Clickable
			onClick={({x}) => {
				const clicked = x < nameWidth ? next(setting, 0) : shown.find((_, index) => x < nameWidth + widthOfAll(shown.slice(0, index + 1)));
				onChoose((isWhole ? clicked : undefined) ?? next(setting, Number(!isWhole)));
			}}
		>
			<Text>{paint(isCurrent ? theme.strong : {}, name) + shown.map(({label, isChosen}) => chip(isChosen ? (isCurrent ? bright : {...deep, bold: true}) : theme.faint, label)).join(' ')}</Text>
		</Clickable>
	);
}

/** A row for each setting, changed in place. `children` take the hint's place, and the keys, while a setting is typed. */
export function SettingsForm({settings, size, children}: {readonly settings: readonly Setting[]; readonly size: Size; readonly children?: ReactNode}): ReactNode {
	const {dispatch} = useServices();
	const theme = useTheme();
	// By name, since a change in one row can bring or take away another.
	const [wanted, setWanted] = useState('');
	const row = Math.max(0, settings.findIndex(({name}) => name === wanted));
	const current = at(settings, row);
	const choose = (alternative: Alternative): void => {
		dispatch({type: 'advance', change: asked => adjust(asked, alternative)});
	};

	useInput((input, key) => {
		if (key.upArrow || key.downArrow) {
			setWanted(at(settings, (row + (key.upArrow ? -1 : 1) + settings.length) % settings.length).name);
		} else if (key.leftArrow || key.rightArrow || input === ' ') {
			setWanted(current.name);
			choose(next(current, key.leftArrow ? -1 : 1));
		}
	}, {isActive: !children});

	return (
		<Box flexDirection='column' gap={settings.length + 4 <= size.height ? 1 : 0}>
			<Box flexDirection='column' gap={(settings.length * 2) + 3 <= size.height ? 1 : 0}>
				{settings.map((setting, index) => (
					<Row
						key={setting.name}
						setting={setting}
						isCurrent={index === row}
						width={size.width}
						onChoose={alternative => {
							setWanted(setting.name);
							choose(alternative);
						}}
					/>
				))}
			</Box>
			{children ?? <Text {...theme.quiet}>{'   '}{truncate(next(current, 0).hint ?? '', size.width - 3)}</Text>}
		</Box>
	);
}
