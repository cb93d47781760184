import { numeral } from '../numbers';

/** "1 Stich", "2 Stiche", "0,5 Leben". After a preposition, pass the forms of its case. */
export function counted(count: number, one: string, many: string): string {
  return `${numeral(count).replace('.', ',')} ${Math.abs(count) === 1 ? one : many}`;
}

export const cards = (count: number): string => counted(count, 'Karte', 'Karten');
export const points = (count: number): string => counted(count, 'Punkt', 'Punkte');

export function often(count: number): string {
  return ['einmal', 'zweimal'][count - 1] ?? `${count}-mal`;
}

export function listed(names: string[]): string {
  return new Intl.ListFormat('de').format(names);
}

/** A card of any game as an object, where its gender is not known: "die 7", but "Grün 7" and "Flucht". */
export const aCard = (name: string): string => (/^\p{L}/u.test(name) ? name : `die ${name}`);
