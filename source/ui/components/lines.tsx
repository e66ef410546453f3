import {Text} from 'ink';
import type {ReactNode} from 'react';
import type {Style} from '../theme.js';

export function Lines({lines, style}: {readonly lines: readonly string[]; readonly style?: Style}): ReactNode {
	return lines.length > 0 && <Text {...style}>{lines.join('\n')}</Text>;
}
