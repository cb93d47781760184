/** With a real minus sign. */
export function numeral(value: number): string {
  return String(value).replace('-', '−');
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : numeral(value);
}

/** An English count: "1 trick", "2 tricks". */
export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Sampling cannot tell a near certainty from a certainty, so none is claimed. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return rounded < 1 ? '<1%' : rounded > 99 ? '>99%' : `${rounded}%`;
}
