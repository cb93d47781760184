import WEIGHTS from './network.json' with { type: 'json' };

/** Named numbers. One that is left out counts as 0, and one that is given twice counts twice. */
export type Inputs = [name: string, value: number][];

const ROWS: Record<string, number[] | undefined> = WEIGHTS.first;

/** Two layers of rectified units. It only adds, multiplies and divides, which every device does to the same last bit. */
export function evaluate(inputs: Inputs): number {
  const first = layer(inputs.map(([name, value]) => [rowOf(name), value]));
  const second = layer([[WEIGHTS.secondBias, 1], ...first.map((value, unit): Term => [WEIGHTS.second[unit], value])]);
  return [...first, ...second].reduce((all, value, unit) => all + value * WEIGHTS.output[unit], 0) / WEIGHTS.scale;
}

type Term = [weights: number[], value: number];

function layer(terms: Term[]): number[] {
  const sums = new Float64Array(terms[0][0].length);
  for (const [weights, value] of terms)
    for (let unit = 0; unit < sums.length; unit++) sums[unit] += weights[unit] * value;
  return Array.from(sums, (sum) => Math.max(0, sum) / WEIGHTS.scale);
}

function rowOf(name: string): number[] {
  const row = ROWS[name];
  if (!row) throw new Error(`Lobo 77's network was not fitted for the input "${name}"`);
  return row;
}
