import { language } from './catalogue';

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

/** A share of one, as the reader's language writes it: "61%", "61 %". */
export function percentage(share: number): string {
  return (Math.round(share * 100) / 100).toLocaleString(language.value, { style: 'percent' });
}

/** Sampling cannot tell a near certainty from a certainty, so none is claimed. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return rounded < 1 ? `<${percentage(0.01)}` : rounded > 99 ? `>${percentage(0.99)}` : percentage(chance);
}

/** To one decimal, and never nothing. */
export function tenths(amount: number): number {
  return Math.max(1, Math.round(amount * 10)) / 10;
}

export function sum(before: number, amount: number, total: number): string {
  return `${numeral(before)} ${amount < 0 ? '−' : '+'} ${Math.abs(amount)} = ${numeral(total)}`;
}

/** The year is left out while it is this one. */
export function timeIn(locale: string, timestamp: string): string {
  const time = new Date(timestamp);
  const year = time.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return time.toLocaleString(locale, { year, month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });
}

/** In English: "once", "twice", "3 times". */
export function often(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`;
}
