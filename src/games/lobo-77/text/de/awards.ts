import { cards, often } from '../../../../text/de/grammar';
import type * as en from '../en/awards';

export const awards: typeof en.awards = {
  unhurt: (rounds) => ['Ohne Kratzer', `${rounds} Runden in Folge kein Leben verloren`],
  swum: (rounds) => ['Seepferdchen', `${rounds} ganze Runden geschwommen`],
  badRound: (lives, round) => ['Rabenschwarz', `In Runde ${round} gleich ${lives} Leben verloren`],
  brinks: (count, total) => ['Haarscharf', `Die Summe ${often(count)} auf ${total} gebracht`],
  traps: (count) => ['Nach dir', `Die nächste Person ${often(count)} platzen sehen`],
  doubles: (count) => ['Böser Wolf', `Die ×2 ${often(count)} gespielt`],
  reverses: (count) => ['Wetterfahne', `Die Wende ${often(count)} gespielt`],
  busts: (count) => ['Pulverfass', `Die Summe ${often(count)} platzen lassen`],
  elevens: (count) => ['Schnapsdrossel', `Eine Schnapszahl ${often(count)} getroffen`],
  miscalls: (count) => ['Pi mal Daumen', `Die Summe ${often(count)} falsch angesagt`],
  forgotten: (lost) => ['Kopf in den Wolken', `${cards(lost)} nicht nachgezogen`],
};
