import type {JSX} from 'preact';
import {fitLabels, labelsIn} from '../fit.js';
import {useFit} from '../use-fit.js';

type Props = {readonly text: string; readonly className: string; readonly lang?: string; readonly dir?: 'auto' | 'ltr'};

function fit(box: HTMLElement): void {
	fitLabels(labelsIn(box));
}

/** A text that is as large as its box allows. */
export function Fitted({text, className, lang, dir = 'ltr'}: Props): JSX.Element {
	return (
		<span ref={useFit(fit, text)} className={`box ${className}`}>
			<span className='label' lang={lang} dir={dir}>{text}</span>
		</span>
	);
}
