import {Box, Text} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import {at} from '../../engine/arrays.js';
import {rainbow} from '../theme.js';

const steps = rainbow.length * 2;
const stepTime = 110;

/** Cuts large type into its letters, at the columns that are blank from top to bottom. */
function lettersOf(lines: readonly string[]): string[] {
	const inked = at(lines, 0).replaceAll(/./g, (_, column: number) => lines.some(line => line[column] !== ' ') ? 'X' : ' ');
	return [...inked.matchAll(/ *X+ */g)].map(({index, 0: run}) => lines.map(line => line.slice(index, index + run.length)).join('\n'));
}

/** Large type with a colour for each letter. In a celebration the colours run for a second, and then are still. */
export function Rainbow({lines, isCelebrating}: {readonly lines: readonly string[]; readonly isCelebrating?: boolean}): ReactNode {
	const [step, setStep] = useState(isCelebrating ? steps : 0);
	useEffect(() => {
		const timer = step > 0 ? setTimeout(setStep, stepTime, step - 1) : undefined;
		return () => {
			clearTimeout(timer);
		};
	}, [step]);

	return (
		<Box flexShrink={0}>
			{/* eslint-disable-next-line react/no-array-index-key -- a letter is its position */}
			{lettersOf(lines).map((letter, index) => <Text key={index} color={rainbow[(index + step) % rainbow.length]}>{letter}</Text>)}
		</Box>
	);
}
