export function part<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
	const found = document.querySelector(`#${id}`);
	if (!(found instanceof kind)) {
		throw new TypeError(`The page has no #${id}`);
	}

	return found;
}

export const byId = (id: string): HTMLElement => part(id, HTMLElement);

export function onClick(id: string, act: () => void): void {
	byId(id).addEventListener('click', act);
}
