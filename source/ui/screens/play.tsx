import {Box} from 'ink';
import {useMemo, type ReactNode} from 'react';
import {isFinished} from '../../engine/match.js';
import {needsOf} from '../../engine/odds/chances.js';
import {isOver} from '../../engine/round.js';
import type {Size} from '../../terminal/use-window-size.js';
import {wrap} from '../../text/wrap.js';
import type {OnPick} from '../components/card.js';
import {StatusBar} from '../components/status-bar.js';
import {WordCall} from '../components/word-call.js';
import {useResult} from '../hooks/use-result.js';
import {usualStatusRows, type PlayLayout} from '../layout/play.js';
import {Search, useSearch} from '../panels/search.js';
import {useServices} from '../services.js';
import type {Field, Scene} from '../state.js';
import {callText, winText} from '../status.js';
import {NumberCards} from './number-cards.js';
import {WordCards} from './word-cards.js';

type Props = {readonly scene: Scene; readonly field: Field; readonly layout: PlayLayout; readonly size: Size; readonly onPick: OnPick};

const leastSearch = 3;

export function PlayScreen({scene, field, layout, size: {width, height}, onPick}: Props): ReactNode {
	const {match} = scene.game;
	const {round} = match;
	const needs = useMemo(() => scene.showsOdds && !isOver(round) ? needsOf(round) : undefined, [scene.showsOdds, round]);
	const chances = useResult(useServices().chances, needs);
	const search = useSearch(scene, field);
	const sought = search?.chosen?.item;
	const context = {
		scene, chances, onPick, sought,
	};

	if (layout.faces === 'numbers') {
		const status = {width, height: layout.statusRows};
		return (
			<>
				<Box flexGrow={1} alignItems='center' justifyContent='center'><NumberCards {...context} layout={layout.usual}/></Box>
				{search ? <Search {...search} size={status}/> : <StatusBar scene={scene} size={status}/>}
			</>
		);
	}

	const shown = (scene.showsAll ? layout.all : undefined) ?? layout.usual;
	// The records take their row from the band, so the cards keep their size.
	const statusRows = isFinished(match) && shown.band > 3 ? usualStatusRows : layout.statusRows;
	const band = shown.band + layout.statusRows - statusRows;
	// A search or a very long call covers the top of the cards, or the minis, and moves nothing.
	const needed = search ? Math.max(leastSearch, shown.kind === 'focused' ? band + round.setup.deck.shape.rows + 1 : 0) : wrap((winText(round) ? undefined : callText(scene)) ?? '', width - 4).length;
	const top = {width, height: Math.min(Math.max(band, needed), height - statusRows)};
	return (
		<>
			<Box flexDirection='column' flexGrow={1} alignItems='center' justifyContent='center' marginTop={band}><WordCards {...context} layout={shown}/></Box>
			<StatusBar scene={scene} size={{width, height: statusRows}}/>
			<Box position='absolute'>{search ? <Search {...search} size={top}/> : <WordCall scene={scene} size={top}/>}</Box>
		</>
	);
}
