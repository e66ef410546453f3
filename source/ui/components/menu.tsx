import {Box, Text} from 'ink';
import SelectInput, {type IndicatorProps, type ItemProps} from 'ink-select-input';
import type {ReactNode} from 'react';
import {clamp} from '../../engine/arrays.js';
import type {Choice} from '../../wizard/questions.js';
import type {Size} from '../../terminal/use-window-size.js';
import {padEnd, truncate, widthOf} from '../../text/width.js';
import {useServices} from '../services.js';
import type {Field} from '../state.js';
import {theme} from '../theme.js';

export type MenuProps = {
	readonly choices: readonly Choice[];
	readonly initial: string;
	readonly field: Field;
	readonly size: Size;
	readonly onSelect: (value: string) => void;
	/** Replaces each choice's hint. */
	readonly renderHint?: (choice: Choice) => ReactNode;
};

const chrome = 6;

// The widget's own are always blue, which is lost on many dark themes.
function Indicator({isSelected}: IndicatorProps): ReactNode {
	return <Text {...theme.strong}>{isSelected ? '❯ ' : '  '}</Text>;
}

function Item({isSelected, label}: ItemProps): ReactNode {
	return <Text {...(isSelected ? theme.highlight : {})}> {label} </Text>;
}

export function cursorOf({choices, initial, field}: Pick<MenuProps, 'choices' | 'initial' | 'field'>): number {
	return field.cursor ?? Math.max(0, choices.findIndex(({value}) => value === initial));
}

/** A list to choose from. It scrolls here, since the widget's `limit` would rotate it and hide where it ends. */
export function Menu(props: MenuProps): ReactNode {
	const {choices, field, size, onSelect, renderHint} = props;
	const {dispatch} = useServices();
	const cursor = cursorOf(props);
	const labelWidth = Math.min(size.width - chrome, Math.max(...choices.map(({label}) => widthOf(label))));
	const rows = choices.length > size.height ? size.height - 1 : choices.length;
	const above = clamp(cursor - Math.floor(rows / 2), 0, choices.length - rows);
	const below = choices.length - rows - above;
	return (
		<Box flexDirection='column' flexShrink={0} width={size.width}>
			<Box alignItems='flex-start' height={rows} overflowY='hidden'>
				<Box gap={2} marginTop={-above}>
					<SelectInput
						key={field.id}
						items={choices.map(({value, label}) => ({value, label: padEnd(truncate(label, labelWidth), labelWidth)}))}
						initialIndex={cursor}
						indicatorComponent={Indicator}
						itemComponent={Item}
						onHighlight={({value}) => {
							dispatch({type: 'edit', field: {...field, cursor: choices.findIndex(choice => choice.value === value)}});
						}}
						onSelect={({value}) => {
							onSelect(value);
						}}
					/>
					<Box flexDirection='column'>
						{choices.map(choice => (
							<Box key={choice.value} height={1}>
								<Text {...theme.quiet}>{renderHint?.(choice) ?? truncate(choice.hint ?? '', size.width - chrome - labelWidth)}</Text>
							</Box>
						))}
					</Box>
				</Box>
			</Box>
			{rows < choices.length && <Text {...theme.quiet}>{'   '}{[above > 0 && `↑ ${above} more`, below > 0 && `↓ ${below} more`].filter(Boolean).join('  ')}</Text>}
		</Box>
	);
}
