import {Box, Text} from 'ink';
import SelectInput, {type ItemProps} from 'ink-select-input';
import type {ReactNode} from 'react';
import {clamp} from '../../engine/arrays.js';
import type {Size} from '../../terminal/use-window-size.js';
import {
	padEnd, stripStyles, truncate, widthOf,
} from '../../text/width.js';
import type {Choice} from '../../wizard/questions/index.js';
import {paint} from '../draw/paint.js';
import {useServices} from '../services.js';
import type {Field} from '../state.js';
import {nth, useTheme} from '../theme.js';
import {Clickable} from './clickable.js';

export type MenuProps = {
	readonly choices: readonly Choice[];
	readonly initial: string;
	readonly field: Field;
	readonly size: Size;
	readonly onSelect: (value: string) => void;
};

// The widget's own are always blue. The pointer is drawn with the item, so that one bar of colour holds both.
const noIndicator = (): ReactNode => null;

function Item({isSelected, label}: ItemProps): ReactNode {
	const {seats} = useTheme();
	return isSelected ? <Text {...nth(seats, 0).bright}> ❯ {stripStyles(label)}</Text> : <Text>{`   ${label}`}</Text>;
}

export function cursorOf({choices, initial, field}: Pick<MenuProps, 'choices' | 'initial' | 'field'>): number {
	return field.cursor ?? Math.max(0, choices.findIndex(({value}) => value === initial));
}

/** A list to choose from. It scrolls here, since the widget's `limit` would rotate it and hide where it ends. */
export function Menu(props: MenuProps): ReactNode {
	const {choices, field, size, onSelect} = props;
	const {dispatch} = useServices();
	const theme = useTheme();
	const cursor = cursorOf(props);
	const labelWidth = Math.min(size.width - 7, Math.max(...choices.map(({label}) => widthOf(label))));
	const hintWidth = Math.min(size.width - labelWidth - 7, Math.max(...choices.map(({hint = ''}) => widthOf(hint))));
	const pitch = (choices.length * 2) - 1 <= size.height ? 2 : 1;
	const rows = choices.length > size.height ? size.height - 1 : choices.length;
	const above = clamp(cursor - Math.floor(rows / 2), 0, choices.length - rows);
	const below = choices.length - rows - above;
	const items = choices.map(({value, label, hint = ''}) => ({
		value, label: `${padEnd(truncate(label, labelWidth), labelWidth)}   ${paint(theme.quiet, padEnd(truncate(hint, hintWidth), hintWidth))} ${'\n'.repeat(pitch - 1)}`,
	}));
	return (
		<Box flexDirection='column' flexShrink={0} width={size.width}>
			<Clickable
				alignItems='flex-start'
				height={((rows - 1) * pitch) + 1}
				overflowY='hidden'
				onClick={({y}) => {
					const choice = y % pitch === 0 ? choices[above + (y / pitch)] : undefined;
					if (choice) {
						onSelect(choice.value);
					}
				}}
			>
				<Box flexShrink={0} marginTop={-above}>
					<SelectInput
						key={field.id}
						items={items}
						initialIndex={cursor}
						indicatorComponent={noIndicator}
						itemComponent={Item}
						onHighlight={({value}) => {
							dispatch({type: 'edit', field: {...field, cursor: choices.findIndex(choice => choice.value === value)}});
						}}
						onSelect={({value}) => {
							onSelect(value);
						}}
					/>
				</Box>
			</Clickable>
			{rows < choices.length && <Text {...theme.faint}>{'   '}{[above > 0 && `↑ ${above} more`, below > 0 && `↓ ${below} more`].filter(Boolean).join('  ')}</Text>}
		</Box>
	);
}
