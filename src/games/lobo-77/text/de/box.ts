import type * as en from '../en/box';

export const box: typeof en.box = {
  blurb: 'Bleib unter 77',
  presetsNote: '„Verlag“ folgt der Anleitung. Bei „Haus“ kostet Verrechnen ein Leben.',
  cleanRounds: 'Runden ohne Verlust',
  reverse: 'Wende',
};

export const option: typeof en.option = {
  ending: {
    label: 'Die Partie endet',
    values: {
      lastSurvivor: 'Wenn nur noch eine Person übrig ist',
      firstOut: 'Wenn die erste Person raus ist',
      secondOut: 'Wenn die zweite Person raus ist',
    },
  },
  calls: { label: 'Summe ansagen', hint: 'Rechne im Kopf: Eine falsche Ansage kostet ein Leben.' },
  lostSlot: {
    label: 'Nachziehen vergessen',
    values: {
      game: 'Deine Hand bleibt die ganze Partie kleiner',
      round: 'Deine Hand bleibt für die Runde kleiner',
      never: 'Geht nicht: Du ziehst automatisch',
    },
  },
  afterDouble: {
    label: 'Die zwei Karten nach ×2',
    values: {
      oneNumber: 'Mindestens eine ist eine Zahlenkarte',
      firstNotDouble: 'Die erste ist keine ×2',
      noLimit: 'Alles ist erlaubt',
    },
  },
  standingCosts: {
    label: 'Auf einer Schnapszahl bleiben kostet ein Leben',
    hint: 'Wenn du bei 11, 22 … 66 eine 0, ×2 oder Wende spielst.',
  },
};
