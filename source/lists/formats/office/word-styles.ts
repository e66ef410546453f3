import {maxNesting} from '../../limits.js';
import {
	child, children, isTrue, nothing, type Element,
} from './xml.js';

export type Role = 'heading' | 'item' | 'prose';

export type Styles = {
	readonly roleOf: (paragraph: Element) => Role;
	readonly isHidden: (run: Element, isParagraphHidden: boolean) => boolean;
	readonly hidesParagraph: (paragraph: Element) => boolean;
};

/** Whatever is not said is left to the style beneath. */
type Look = {readonly isHeading?: boolean; readonly isItem?: boolean; readonly isHidden?: boolean};

/** A switch is on by being there, unless it says otherwise. */
export const switchOf = (element: Element): boolean | undefined => element === nothing ? undefined : isTrue(element.attributes.val ?? 'true');

function lookOf(element: Element): Look {
	const level = child(element, 'pPr', 'outlineLvl').attributes.val;
	const list = child(element, 'pPr', 'numPr', 'numId').attributes.val;
	// The names of built-in styles are English in every language, unlike their ids.
	const isNamed = /^(?:heading \d|title|subtitle)$/i.test(child(element, 'name').attributes.val ?? '');
	return {
		isHeading: isNamed || (level === undefined ? undefined : level !== '9'),
		isItem: list === undefined ? undefined : list !== '0',
		isHidden: switchOf(child(element, 'rPr', 'vanish')),
	};
}

export function stylesOf(part: Element): Styles {
	const styles = new Map(children(part, 'style').map(style => [style.attributes.styleId ?? '', style]));
	const looks = new Map([...styles.values()].map(style => [style, {...lookOf(style), base: styles.get(child(style, 'basedOn').attributes.val ?? '')}]));
	function inherited(reference: Element, key: keyof Look): boolean | undefined {
		let style = styles.get(reference.attributes.val ?? '');
		// Styles may be based on each other in a circle.
		for (let step = 0; style && step < maxNesting; step++) {
			const look = looks.get(style);
			if (look?.[key] !== undefined) {
				return look[key];
			}

			style = look?.base;
		}

		return undefined;
	}

	return {
		roleOf(paragraph) {
			const own = lookOf(paragraph);
			const has = (key: keyof Look): boolean => own[key] ?? inherited(child(paragraph, 'pPr', 'pStyle'), key) ?? false;
			return has('isHeading') ? 'heading' : (has('isItem') ? 'item' : 'prose');
		},
		isHidden: (run, isParagraphHidden) => switchOf(child(run, 'rPr', 'vanish')) ?? inherited(child(run, 'rPr', 'rStyle'), 'isHidden') ?? isParagraphHidden,
		hidesParagraph: paragraph => inherited(child(paragraph, 'pPr', 'pStyle'), 'isHidden') ?? false,
	};
}
