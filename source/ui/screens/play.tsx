import {Box} from 'ink';
import type {ReactNode} from 'react';
import {clamp} from '../../engine/arrays.js';
import {isOver} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {Cards} from '../components/cards.js';
import {GoalPicture, pictureWidth} from '../components/goal-picture.js';
import {leastStage} from '../components/stage.js';
import {StatusBar} from '../components/status-bar.js';
import {stageWidth, Top} from '../components/top.js';
import {headlineOf} from '../headline.js';
import {
	arrange, pictureRows, shortTop, wantedTop,
} from '../layout/play.js';
import {panelFor} from '../panels/index.js';
import type {Field, Scene} from '../state.js';
import {statusOf} from '../status.js';

export type SceneProps = {readonly scene: Scene; readonly field: Field; readonly size: Size};

const roomyWidth = 66;

export function PlayScreen({scene, field, size}: SceneProps): ReactNode {
	const {width, height} = size;
	const {round} = scene.game.match;
	const {deck: {shape}, marking} = round.setup;
	const headline = headlineOf(scene);
	const wanted = wantedTop(round, size);
	const hasPicture = wanted >= pictureRows;

	// Rows go first to the smallest cards, then to the status, then to the whole of a long call.
	const spare = height - arrange(round, {width, height: 0}).height;
	const leastTop = Math.min(wanted, pictureRows);
	const status = statusOf(scene, width, scene.panel && isOver(round) ? 0 : spare - leastTop);
	const statusRows = Math.max(status.length, marking === 'claim' ? 2 : 1);
	const neededTop = 1 + leastStage(headline, stageWidth(width, hasPicture ? shape : undefined));
	const rows = height - statusRows;
	const claimed = clamp(Math.max(neededTop, leastTop, wanted - Math.max(0, statusRows - 2)), shortTop, spare - statusRows);

	// Where the top is too short for the goal's picture, it stands beside the minis.
	const isTight = width < roomyWidth;
	const picture = hasPicture ? undefined : <Box marginTop={1}><GoalPicture hasLabel goal={round.goal} shape={shape} isTight={isTight}/></Box>;
	const arrangement = arrange(round, {width, height: rows - claimed}, picture ? pictureWidth(shape, isTight) : 0);

	// Cells grow in steps, and the top gets some of what that leaves over.
	const top = claimed + clamp(rows - claimed - arrangement.height - 1, 0, 3);
	const body = {width, height: rows - top};
	return (
		<>
			<Top match={scene.game.match} headline={headline} hasPicture={hasPicture} size={{width, height: top}}/>
			<Box flexDirection='column' flexShrink={0} alignItems='center' justifyContent='center' {...body}>
				{panelFor(scene, field, body) ?? <Cards scene={scene} arrangement={arrangement} picture={picture}/>}
			</Box>
			<StatusBar scene={scene} lines={status} size={{width, height: statusRows}}/>
		</>
	);
}
