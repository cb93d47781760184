import { afterEach, expect, test } from 'vitest';
import { cardText } from '../../src/games/skull-king/text';
import { cardName } from '../../src/games/skull-king/text/card-name';
import * as german from '../../src/games/skull-king/text/de/articles';
import * as french from '../../src/games/skull-king/text/fr/articles';
import { language } from '../../src/text/catalogue';
import * as de from '../../src/text/de/grammar';
import * as fr from '../../src/text/fr/grammar';

afterEach(() => {
  language.value = 'en';
});

const names = () => [...Object.values(cardText().specials), cardText().pirate, cardName('G7'), cardName('wild:Y')];

test('German has the singular for one alone, and French for all below two', () => {
  const counts = [0, 1, -1, 1.5, 2];
  expect(counts.map(de.points)).toEqual(['0 Punkte', '1 Punkt', '−1 Punkt', '1,5 Punkte', '2 Punkte']);
  expect(counts.map((count) => fr.counted(count, 'vie'))).toEqual(['0 vie', '1 vie', '−1 vie', '1,5 vie', '2 vies']);
});

test('French elides before a name’s vowel', () => {
  const owners = ['Anne', 'Émile', 'Marc', 'Hugo', '서연'].map((name) => fr.elided('de', name));
  expect(owners).toEqual(['d’Anne', 'd’Émile', 'de Marc', 'de Hugo', 'de 서연']);
});

test('every card has its German article and case', () => {
  language.value = 'de';
  expect(german.the(cardName('whale'), 'nom')).toBe('der Weiße Wal');
  expect(
    names()
      .map((name) => german.the(name, 'dat'))
      .join(', '),
  ).toBe(
    'der Flucht, der Beute, der Meerjungfrau, dem Navigator, dem Schmuggler, dem Zocker, der Seherin, dem Zahlmeister, ' +
      'dem Skull King, der Tigerin, der Tigerin (Pirat), der Tigerin (Flucht), dem Weißen Wal, dem Kraken, ' +
      'der Antreiberin, dem Maat, dem Rochen, der Truhe, der Planke, der Salve, dem Joker 15, dem Piraten, Grün 7, ' +
      'dem Joker 15 (Gelb)',
  );
});

test('every card has its French article', () => {
  language.value = 'fr';
  expect(names().map(french.ofThe).join(', ')).toBe(
    'de la Fuite, du Butin, de la Sirène, du Navigateur, du Trafiquant, du Flambeur, de la Voyante, de l’Intendant, ' +
      'du Skull King, de la Tigresse, de la Tigresse (Pirate), de la Tigresse (Fuite), de la Baleine blanche, du Kraken, ' +
      'de la Geôlière, du Second, de la Raie, du Coffre, de la Planche, de la Salve, du Joker 15, du Pirate, du 7 vert, ' +
      'du Joker 15 (jaune)',
  );
});
