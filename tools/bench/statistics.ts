/** The nearest-rank percentile: the least value that this share of the values do not exceed. */
export function percentile(values: number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** What one benchmark found, and the working behind it. */
export interface Finding {
  value: number;
  details: Record<string, number>;
}
