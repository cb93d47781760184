import { card } from './box';

type Case = 'nom' | 'acc' | 'dat';

const { specials, pirate } = card;
const MASCULINE = [
  specials.navigator,
  specials.smuggler,
  specials.gambler,
  specials.quartermaster,
  specials.king,
  specials.whale,
  specials.kraken,
  specials.mate,
  specials.stingray,
  specials.wild,
  pirate,
];
/** The names that change outside the nominative. */
const DECLINED = { [specials.whale]: 'Weißen Wal', [specials.kraken]: 'Kraken', [pirate]: 'Piraten' };

/** A card's name with its article: "den Kraken", "der Tigerin". A number card goes without, as in "mit Grün 7". */
export function the(name: string, inCase: Case): string {
  if (Object.values(card.suits).some((suit) => name.startsWith(suit))) return name;
  if (!MASCULINE.some((each) => name.startsWith(each))) return `${inCase === 'dat' ? 'der' : 'die'} ${name}`;
  if (inCase === 'nom') return `der ${name === specials.whale ? 'Weiße Wal' : name}`;
  return `${inCase === 'acc' ? 'den' : 'dem'} ${DECLINED[name] ?? name}`;
}
