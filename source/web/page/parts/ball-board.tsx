import type {JSX} from 'preact';
import {range} from '../../../engine/arrays.js';
import type {Board} from '../../known.js';
import {useFit} from '../use-fit.js';
import {hueOf} from './logo.js';

const mostBalls = 90;

function fit(board: HTMLElement): void {
	const {offsetWidth = 0, offsetHeight = 0} = board.querySelector('span') ?? {};
	board.style.fontSize = `${Math.min(offsetWidth * 0.6, offsetHeight * 0.72)}px`;
}

/** Every ball, lit once it has been called. */
export function BallBoard({board: {table: {letters, total}, calls}}: {readonly board: Board}): JSX.Element {
	const balls = range(Math.min(total, mostBalls), 1);
	const perRow = letters.length > 0 ? balls.length / letters.length : 10;
	const called = new Map(calls.map(({ball, column}) => [ball, column]));
	const latest = calls.at(-1)?.ball;
	const summary = `Called: ${balls.filter(ball => called.has(ball)).join(', ') || 'none'}`;
	return (
		<div ref={useFit(fit, '')} className={`ball-board ${letters.length > 0 ? 'lettered' : ''}`} role='img' aria-label={summary}>
			{balls.flatMap(ball => {
				const [row, column] = [(ball - 1) / perRow, called.get(ball)];
				return [
					letters[row] && <b key={letters[row]} className={hueOf(row)}>{letters[row]}</b>,
					<span key={ball} className={column === undefined ? undefined : `called ${hueOf(column)} ${ball === latest ? 'last' : ''}`}>{ball}</span>,
				];
			})}
		</div>
	);
}
