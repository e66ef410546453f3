// A seed deals from these lists, so a released pack is never edited. A better one gets a new name.
export const packs = new Map([
	['road-trip', 'Road trip'],
	['meeting', 'Meeting'],
	['nature-walk', 'Nature walk'],
	['winter-holidays', 'Winter holidays'],
]);

export const fallbackPack = 'road-trip';

export function packFile(name: string): URL {
	return new URL(`packs/${name}.txt`, import.meta.url);
}
