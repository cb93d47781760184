import type * as en from '../en/reference';

export const reference: typeof en.reference = {
  aim: 'Alle Karten ergeben eine Summe. Halte sie unter 77 und meide Schnapszahlen, sonst verlierst du ein Leben.',
  game: 'Das Spiel',
  round:
    'Eine Runde beginnt bei 0, mit je fünf Karten, und läuft im Uhrzeigersinn. Wer die erste eröffnet, wird ausgelost, danach geht es reihum.',
  endings: {
    lastSurvivor: 'Wer zuletzt übrig bleibt, gewinnt.',
    firstOut:
      'Die Partie endet, wenn die erste Person raus ist. Wer die meisten Leben hat, gewinnt, bei Gleichstand gemeinsam.',
    secondOut:
      'Die Partie endet, wenn die zweite Person raus oder nur noch eine übrig ist. Wer die meisten Leben hat, gewinnt, bei Gleichstand gemeinsam.',
  },
  turn: 'Dein Zug',
  play: 'Spiel eine beliebige Karte.',
  call: 'Rechne und sag die neue Summe an. Bei ×2 und Wende ist keine Ansage nötig.',
  draw: 'Tippe auf den Stapel, um so viele Karten zu ziehen, wie du gespielt hast. Die nächste Karte wartet bis zu 3 s. Liegt sie, ist es zu spät.',
  lostSlot: {
    game: 'Deine Hand bleibt dann die ganze Partie kleiner, aber eine Karte hast du immer.',
    round: 'Deine Hand bleibt dann für die Runde kleiner, aber eine Karte hast du immer.',
  },
  drawn: 'Du bekommst automatisch eine neue Karte.',
  losing: 'Was ein Leben kostet',
  losingNote: 'Eine Karte kostet nie mehr als ein Leben.',
  elevens:
    'Die Summe wird zur Schnapszahl (Paschzahl): 11, 22, 33, 44, 55 oder 66, etwa mit einer 7 auf 48. Die Runde geht weiter.',
  bust: 'Die Summe erreicht 77 oder mehr. Die Runde endet.',
  wrongCall: 'Eine falsche Ansage. Die wahre Summe gilt.',
  standing: 'Eine 0, ×2 oder Wende, während die Summe auf einer Schnapszahl steht.',
  cards: 'Die Karten',
  numbers: 'Ihre Zahl wird addiert. Nur die Summe zählt: Eine 33 auf 24 ist sicher.',
  afterDouble: {
    oneNumber: 'Wer eine Zahlenkarte hat, muss dabei mindestens eine spielen.',
    firstNotDouble: 'Die erste darf keine ×2 sein, solange es eine andere Karte gibt.',
    noLimit: 'Alle Karten sind erlaubt.',
  },
  swimming:
    'Du beginnst mit drei Chips und gibst für jedes verlorene Leben einen ab. Ohne Chips schwimmst du, und beim nächsten Verlust bist du raus.',
};
