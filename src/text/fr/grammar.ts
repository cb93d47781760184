import { numeral } from '../numbers';

/** The singular runs up to two: "0 pli", "1,5 vie", "2 plis". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count).replace('.', ',')} ${Math.abs(count) < 2 ? one : many}`;
}

export function often(count: number): string {
  return ['une fois', 'deux fois'][count - 1] ?? `${count} fois`;
}

export function listed(names: string[]): string {
  return new Intl.ListFormat('fr').format(names);
}

/** "de Marc", "d’Anne". An H or a Y may be sounded, and before those the full form is never wrong. */
export function elided(word: 'de' | 'que', name: string): string {
  return /^[aeiouæœ]/i.test(name.normalize('NFD')) ? `${word.slice(0, -1)}’${name}` : `${word} ${name}`;
}

/** A card of any game, whose gender is not known: "le 7 vert", "la carte Sirène". */
export const aCard = (name: string): string => `${/^\p{L}/u.test(name) ? 'la carte' : 'le'} ${name}`;
