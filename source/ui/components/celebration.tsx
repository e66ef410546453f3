import {Box} from 'ink';
import {useEffect, useState, type ReactNode} from 'react';
import type {Size} from '../../terminal/use-window-size.js';
import {banner} from '../draw/call.js';
import {rainbow, withConfetti} from '../draw/confetti.js';
import {largeType} from '../draw/large-type.js';
import {useTheme} from '../theme.js';
import {Lines} from './lines.js';

const steps = 10;
const stepTime = 110;

/** A win that `isLost`, such as a computer's, is told, and not celebrated. */
export function Win({isLost, text, size}: {readonly isLost: boolean; readonly text: string; readonly size: Size}): ReactNode {
	const theme = useTheme();
	return isLost
		? <Box flexShrink={0} alignItems='center' justifyContent='center' {...size}><Lines lines={banner(text, size, theme.cursor, theme)}/></Box>
		: <Celebration text={text} size={size}/>;
}

/** Confetti falls and the colours run for a second, and then all is still. */
export function Celebration({text, size}: {readonly text: string; readonly size: Size}): ReactNode {
	const theme = useTheme();
	const [step, setStep] = useState(steps);
	useEffect(() => {
		const timer = step > 0 ? setTimeout(setStep, stepTime, step - 1) : undefined;
		return () => {
			clearTimeout(timer);
		};
	}, [step]);

	const large = largeType(text.toUpperCase(), size, theme.hasBlocks, 1) ?? largeType('BINGO!', size, theme.hasBlocks, 1);
	return <Lines lines={withConfetti(large ? rainbow(large, theme, step) : banner(`★ ${text} ★`, size, theme.gold, theme), size, theme, step)}/>;
}
