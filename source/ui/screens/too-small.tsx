import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../terminal/use-window-size.js';
import {wrap} from '../../text/wrap.js';

const least: Size = {width: 60, height: 20};

export function fits({width, height}: Size): boolean {
	return width >= least.width && height >= least.height;
}

export function TooSmall({window: {width, height}}: {readonly window: Size}): ReactNode {
	const sentences = [`Bingo needs ${least.width}x${least.height}.`, `This window is too small: ${width}x${height}.`, 'Enlarge it, and the game goes on.'];
	return (
		<Box alignItems='center' justifyContent='center' width={width} height={height}>
			<Text>{sentences.flatMap(sentence => wrap(sentence, width)).slice(0, height).join('\n')}</Text>
		</Box>
	);
}
