import {range} from '../arrays.js';
import type {Shape} from '../card.js';
import type {Form} from './goal.js';

export function rows(shape: Shape): Form[] {
	return range(shape.rows).map(row => ({name: `row ${row + 1}`, cells: range(shape.columns, row * shape.columns)}));
}

export function columns(shape: Shape, letters: readonly string[] = []): Form[] {
	return range(shape.columns).map(column => ({
		name: `column ${letters[column] ?? column + 1}`,
		cells: range(shape.rows).map(row => (row * shape.columns) + column),
	}));
}

export function diagonals({rows: size}: Shape): Form[] {
	return [
		{name: 'the diagonal from top left', cells: range(size).map(step => step * (size + 1))},
		{name: 'the diagonal from top right', cells: range(size).map(step => (step + 1) * (size - 1))},
	];
}
