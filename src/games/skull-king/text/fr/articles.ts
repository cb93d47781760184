import { card } from './box';

const { specials } = card;
const FEMININE = [
  specials.escape,
  specials.mermaid,
  specials.seer,
  specials.tigress,
  specials.whale,
  specials.enforcer,
  specials.stingray,
  specials.plank,
  specials.volley,
];

/** A card's name with its article: "la Sirène", "le 7 vert", "l’Intendant". */
export function the(name: string): string {
  if (/^[AEIOU]/.test(name)) return `l’${name}`;
  return `${FEMININE.some((each) => name.startsWith(each)) ? 'la' : 'le'} ${name}`;
}

/** At the start of a sentence. */
export const The = (name: string): string => the(name).replace('l', 'L');

/** "de la Voyante", "du Navigateur". */
export const ofThe = (name: string): string => `de ${the(name)}`.replace(/^de le /, 'du ');

/** A suit inside a sentence. */
export const lower = (suit: string): string => suit.toLowerCase();
