import { bonusValues } from '../../../../rules/skull-king/bonuses';
import type * as en from '../en/box';
import { NAME } from '../name';

const schmidt = bonusValues({ bonuses: 'schmidt' });

export const box: typeof en.box = {
  blurb: 'Sag Stiche an',
  presetsNote: '„Verlag“ folgt der Anleitung. „Haus“ hat keine 14 und eine mildere Null, „Schmidt“ weniger Boni.',
  conflicts: {
    ghostNeedsTwo: 'Mit dem Geist spielt man genau zu zweit.',
    ghostWithoutLoot: 'Der Geist passt nicht zur Beute.',
    allOrNothingNeedsEvenStakes: '„Alles oder nichts“ braucht die Wertung mit festem Einsatz.',
    expansionNeedsFourteen: 'Die Erweiterung braucht Zahlenkarten von 1 bis 14.',
  },
  addFourteens: 'Mit der 14 spielen',
  atMost: (players, cards) => `Bei ${players} Personen gibt es höchstens je ${cards} Karten.`,
  cleanRounds: 'Erfüllte Ansagen',
};

export const card: typeof en.card = {
  suits: { green: 'Grün', yellow: 'Gelb', purple: 'Lila', black: 'Schwarz' },
  numbered: (suit, number) => `${suit} ${number}`,
  specials: {
    escape: 'Flucht',
    loot: 'Beute',
    mermaid: 'Meerjungfrau',
    navigator: 'Navigator',
    smuggler: 'Schmuggler',
    gambler: 'Zocker',
    seer: 'Seherin',
    quartermaster: 'Zahlmeister',
    king: NAME.de,
    tigress: 'Tigerin',
    'tigress:pirate': 'Tigerin (Pirat)',
    'tigress:escape': 'Tigerin (Flucht)',
    whale: 'Weißer Wal',
    kraken: 'Krake',
    enforcer: 'Antreiberin',
    mate: 'Maat',
    stingray: 'Rochen',
    locker: 'Truhe',
    plank: 'Planke',
    volley: 'Salve',
    wild: 'Joker 15',
  },
  variants: {
    second: (name, points) => `${name} (${points})`,
    declared: (name) => `${name} (gewählt)`,
    wild: (suit) => `Joker 15 (${suit})`,
  },
  pirate: 'Pirat',
};

export const option: typeof en.option = {
  schedule: {
    label: 'Karten pro Runde',
    values: {
      '1-10': '1 bis 10',
      '1-5': '1 bis 5',
      even: '2, 4, 6, 8, 10',
      '6-10': '6 bis 10',
      fives: 'Fünf Runden mit 5',
      tens: 'Zehn Runden mit 10',
      falling: '9, 7, 5, 3, 1',
      single: 'Eine Runde mit 1',
    },
  },
  topNumber: { label: 'Zahlenkarten', values: { 13: '1 bis 13', 14: '1 bis 14' } },
  loot: {
    label: 'Beute',
    hint: 'Verbündet dich mit der Person, die den Stich macht: je 20, wenn beide Ansagen stimmen.',
  },
  kraken: { label: 'Krake', hint: 'Verschlingt den Stich: Niemand bekommt ihn.' },
  whale: { label: 'Weißer Wal', hint: 'Farben und Sonderkarten zählen nicht: Die höchste Zahl gewinnt.' },
  powers: {
    label: 'Piratenfähigkeiten',
    hint: 'Stichst du mit einem Piraten, nutzt du seine Fähigkeit. Die Tigerin hat keine.',
  },
  ghost: { label: 'Geist', hint: 'Für zwei: Eine dritte Hand spielt blind mit, ohne Ansage und ohne Punkte.' },
  expansion: {
    label: 'Erweiterung von 2025',
    hint: '19 Karten mehr: weitere Zahlen, eine sechste Piratenkarte, Maat, Rochen, Truhe, Planke und Salve. Zu zweit bleiben sechs davon weg.',
  },
  bonuses: {
    label: 'Boni',
    values: {
      standard: 'Höchste Zahlen sowie gefangene Piraten, Meerjungfrauen und King',
      schmidt: `Nur ${schmidt.pirate} für den King pro Pirat oder Tigerin, und ${schmidt.king} für die Meerjungfrau, die ihn fängt`,
    },
  },
  suitSetBy: {
    label: 'Wird eine Figur angespielt',
    values: {
      firstCard: 'Keine Farbe muss bedient werden',
      firstNumber: 'Die erste Zahlenkarte gibt trotzdem die Farbe vor',
    },
  },
  scoring: {
    label: 'Wertung',
    values: {
      classic: 'Klassisch: 20 pro Stich, wenn es stimmt, sonst −10 pro Stich daneben',
      evenStakes: 'Fester Einsatz: 10 × Kartenzahl, wenn es stimmt, die Hälfte bei einem daneben',
    },
  },
  allOrNothing: {
    label: 'Alles oder nichts',
    hint: 'Spiel bei festem Einsatz heimlich um 15 × Kartenzahl, wenn die Ansage stimmt. Sonst gibt es nichts.',
  },
  zeroMade: {
    label: 'Erfüllte Nullansage',
    values: { roundSize: '10 × Größe der Runde, auch bei weniger Karten', cardsDealt: '10 × Kartenzahl' },
  },
  zeroFailed: {
    label: 'Verfehlte Nullansage',
    values: { tricksWon: '−10 pro gemachtem Stich', cardsDealt: '−10 × Kartenzahl' },
  },
  firstLead: {
    label: 'Wer eröffnet eine Runde?',
    values: {
      lastTrick: 'Wer nach dem letzten Stich ausspielen würde',
      rotates: 'Jede Runde der nächste Platz im Uhrzeigersinn',
    },
  },
  krakenLead: {
    label: 'Wer spielt nach dem Kraken aus?',
    values: { nextPlayer: 'Die Person nach der, die ihn gespielt hat', wouldHaveWon: 'Wer den Stich gemacht hätte' },
  },
  tie: {
    label: 'Gleichstand an der Spitze',
    values: { shared: 'Der Sieg wird geteilt', extraRound: 'Noch eine Runde spielen' },
  },
};
