import {Box, Text} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {stripControls} from '../../text/clean.js';
import {graphemes, truncate, widthOf} from '../../text/width.js';
import {useServices} from '../services.js';
import type {Field} from '../state.js';
import {useTheme} from '../theme.js';

type Props = {
	readonly field: Field;
	readonly width: number;
	readonly placeholder?: string;
	readonly onSubmit: (text: string) => void;
};

const maxLength = 2000;

/** The widget deletes one code unit, which may be half an emoji or only an accent. */
function mend(before: string, after: string): string {
	const isEndDeleted = after.length < before.length && before.startsWith(after);
	return isEndDeleted ? graphemes(before).slice(0, -1).join('') : stripControls(after.slice(0, maxLength));
}

export function TextLine({field, width, placeholder = '', onEdit, onSubmit}: Props & {readonly onEdit: (field: Field) => void}): ReactNode {
	const theme = useTheme();
	const used = widthOf(field.text) + 1;
	// A long text slides to the left, so that its end stays in view.
	return (
		<Box height={1} width={width} overflowX={used > width ? 'hidden' : 'visible'}>
			<Box flexShrink={0} marginLeft={Math.min(0, width - used)} width={used}>
				<TextInput
					key={field.id}
					value={field.text}
					onChange={text => {
						onEdit({id: field.id, text: mend(field.text, text)});
					}}
					onSubmit={onSubmit}
				/>
			</Box>
			{field.text === '' && <Text {...theme.faint}>{truncate(placeholder, width - 1)}</Text>}
		</Box>
	);
}

/** A line whose text is kept in the app's state. */
export function TextField(props: Props): ReactNode {
	const {dispatch} = useServices();
	return (
		<TextLine
			{...props}
			onEdit={field => {
				dispatch({type: 'edit', field});
			}}
		/>
	);
}
