import {Box} from 'ink';
import type {ReactNode} from 'react';
import {at} from '../../engine/arrays.js';
import {seatAt} from '../../engine/round.js';
import {Clickable} from '../components/clickable.js';
import {SeatCard, type CardContext} from '../components/seat-card.js';
import type {WordLayout} from '../layout/words.js';
import {useServices} from '../services.js';

/** Every player's card: side by side, stacked, or as minis above the one that is shown large. */
export function WordCards({layout, ...context}: CardContext & {readonly layout: WordLayout}): ReactNode {
	const {dispatch} = useServices();
	const {sought, scene: {focus, game: {match: {round}}}} = context;
	const seats = [...round.seats.keys()];
	if (layout.kind !== 'focused') {
		return (
			<Box flexShrink={0} flexDirection={layout.kind === 'stacked' ? 'column' : 'row'} columnGap={layout.kind === 'abreast' ? layout.gap : 0}>
				{seats.map(seat => <SeatCard key={seat} {...context} seat={seat} grid={at(layout.grids, seat)}/>)}
			</Box>
		);
	}

	// The large card follows the search too.
	const large = [focus, ...seats].find(seat => sought === undefined || seatAt(round, seat).card.includes(sought)) ?? focus;
	return (
		<>
			<Box flexShrink={0} gap={2} marginBottom={layout.gap}>
				{seats.map(seat => (
					<Clickable
						key={seat}
						onClick={() => {
							dispatch({type: 'show', changes: {focus: seat}});
						}}
					>
						<SeatCard {...context} seat={seat} grid={layout.mini} isPointedAt={seat === focus}/>
					</Clickable>
				))}
			</Box>
			<SeatCard {...context} seat={large} grid={at(layout.grids, large)} hasTitle={false}/>
		</>
	);
}
