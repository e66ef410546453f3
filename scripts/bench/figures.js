export const median = values => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs each measurement in turn, over and over, so that a busy moment hits them alike. Returns their medians. */
export async function interleaved(times, measurements) {
	const samples = measurements.map(() => []);
	for (let time = 1; time <= times; time++) {
		for (const [index, measure] of measurements.entries()) {
			samples[index].push(await measure(time));
		}
	}

	return samples.map(values => median(values));
}

export function ratio(name, [ours, other], target, unit = 'ms') {
	return {
		name,
		measured: `${ours.toFixed(1)} ${unit} against ${other.toFixed(1)} ${unit}: ${(ours / other).toFixed(2)}×`,
		target: target ? `${target}×` : 'none',
		isMet: target && ours / other <= target,
	};
}
