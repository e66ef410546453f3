import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Shape} from '../../engine/card.js';
import type {Match} from '../../engine/match.js';
import type {Size} from '../../terminal/use-window-size.js';
import type {Headline} from '../headline.js';
import {GoalPicture, pictureWidth} from './goal-picture.js';
import {Header} from './header.js';
import {Stage} from './stage.js';

const margin = 1;
const gap = 2;

/** The width that is left for the headline. A wide window gives up as much on the other side, to keep it centred. */
export function stageWidth(width: number, pictured: Shape | undefined): number {
	return width - (margin * 2) - (pictured ? (pictureWidth(pictured) + gap) * (width >= 110 ? 2 : 1) : 0);
}

type Props = {readonly match: Match; readonly headline: Headline; readonly size: Size; readonly hasPicture: boolean};

/** The header, the latest call and the goal's picture. */
export function Top({match, headline, size, hasPicture}: Props): ReactNode {
	const {goal, setup: {deck: {shape}}} = match.round;
	const width = stageWidth(size.width, hasPicture ? shape : undefined);
	// With a row to spare, the header takes the whole width and the picture goes under it.
	const isUnder = size.height > shape.rows;
	const headerWidth = size.width - (margin * 2) - (hasPicture && !isUnder ? pictureWidth(shape) + gap : 0);
	const picture = hasPicture && <GoalPicture goal={goal} shape={shape} hasLabel={size.height > shape.rows + 1}/>;
	return (
		<Box flexShrink={0} gap={gap} paddingX={margin} {...size}>
			<Box flexDirection='column' flexGrow={1}>
				<Header match={match} width={headerWidth}/>
				<Box alignItems='center' justifyContent='flex-end' gap={gap}>
					<Stage headline={headline} size={{width, height: size.height - 1}}/>
					{isUnder ? picture : null}
				</Box>
			</Box>
			{!isUnder && picture}
		</Box>
	);
}
