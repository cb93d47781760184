import { numeral } from '../../../../text/numbers';
import type * as en from '../en/course';

export const quickStart: typeof en.quickStart = {
  turn: {
    title: 'Ein Zug',
    play: 'Alle Karten ergeben eine Summe, die unter 77 bleiben muss: Spiel die 6.',
    draw: 'Am Ende jedes Zuges ziehst du eine Karte nach.',
    test: 'Mach einen ganzen Zug allein.',
    done: 'Das war ein Zug. Zieh schnell nach, sonst fehlt dir die Karte.',
  },
  elevens: {
    title: 'Schnapszahlen',
    trySeven: 'Die Summe ist 48: Spiel eine 7 und schau, was passiert.',
    notThat: 'Die ist sicher, aber schau erst, was die 7 macht.',
    lost: 'Autsch! 55 ist eine Schnapszahl und kostet ein Leben: einen von drei Chips.',
    goesOn: 'Bei 55 geht es weiter.',
    find: 'Wieder 48: Finde diesmal die sichere Karte.',
    rule: 'Sicher! Meide die Marken am Ring: 11, 22, 33, 44, 55 und 66.',
    test: 'Finde die sichere Karte.',
    done: 'Genau: Die 22 ist sicher, die 10 nicht, denn nur die Summe zählt.',
  },
  bust: {
    title: 'Bei 77 ist Schluss',
    stuck: 'Bei 70 passt nichts, aber du musst spielen.',
    rule: '77 oder mehr kostet ein Leben und beendet die Runde.',
    test: 'Finde die sichere Karte.',
    done: 'Genau: Eine Wende zählt nichts und wechselt die Richtung.',
  },
  double: {
    title: 'Die Karte ×2',
    play: 'Eine ×2 zählt nichts und trifft die nächste Person: Spiel sie.',
    notThat: 'Das ist sicher, aber hier geht es um die ×2.',
    rule: 'Wer als Nächstes dran ist, muss jetzt zwei Karten spielen.',
    watch: 'Jede der beiden zählt für sich.',
    test: 'Jetzt trifft dich eine ×2: Spiel zwei sichere Karten.',
    done: 'Genau! Du hast zwei gespielt, also ziehst du mit einem Tippen zwei nach.',
  },
  swimming: {
    title: 'Chips und Sieg',
    last: 'Du hast noch einen Chip, und jede Karte ergibt 33.',
    swims: 'Ohne Chips schwimmst du: Noch bist du im Spiel.',
    stuck: 'Du schwimmst, und nichts passt.',
    out: 'Wer schwimmt und ein Leben verliert, ist raus.',
    test: 'Bleib im Spiel.',
    done: 'Genau! Wer zuletzt übrig bleibt, gewinnt, auch schwimmend.',
  },
};

export const further: typeof en.further = {
  total: {
    title: 'Die Summe zählt',
    open: 'Du beginnst bei 0: Probier die 22.',
    notThat: 'Das ist sicher, aber schau, was die große Karte macht.',
    lost: 'Die Summe ist jetzt 22, und das kostet ein Leben.',
    again: 'Jetzt ist die Summe 24: Trau dich und spiel die 33.',
    safe: '57 ist sicher: Es zählt die Summe, nie die Karte.',
    test: 'Finde die sichere Karte.',
    done: 'Genau: Die 22 war sicher, und die kleine 7 war die Falle.',
  },
  brink: {
    title: 'Sackgasse 76',
    tryMinus: 'Bei 76 sieht die −10 nach einem Ausweg aus: Probier sie.',
    notThat: 'Gut gedacht, aber schau erst, was die −10 macht.',
    lost: 'Eine Falle! 66 ist eine Schnapszahl.',
    zero: 'Wieder 76: Finde eine Karte, die nichts zählt.',
    safe: 'Die 0 reicht das Problem einfach weiter.',
    test: 'Finde die sichere Karte.',
    done: 'Genau: Eine Wende zählt nichts, also geht die 76 an die Person vor dir.',
  },
  slips: {
    title: 'Zwei teure Patzer',
    stand: 'Die Summe ist schon 44: Probier die 0.',
    notThat: 'Das ist sicher, aber schau erst, was die 0 macht.',
    stood: 'Auf einer Schnapszahl zu bleiben kostet ein Leben, auch mit ×2 oder Wende.',
    play: 'Spiel die 9 und verrechne dich dann mit Absicht.',
    miscall: 'Sag irgendeine falsche Summe an.',
    tooGood: 'Das war richtig! Sag nur dieses eine Mal etwas Falsches an.',
    miscalled: 'Eine falsche Ansage kostet ein Leben, und die wahre Summe gilt.',
    playAgain: 'Spiel jetzt die 3.',
    dawdle: 'Zieh diesmal nicht nach: Schau nur zu.',
    forgot: 'Die nächste Karte war schneller, also fehlt dir jetzt eine.',
    test: 'Mach einen ganzen Zug ohne Patzer.',
    done: 'Genau! Am echten Tisch hast du nur drei Sekunden zum Nachziehen.',
  },
};

export const coach: typeof en.coach = {
  call: 'Rechne, gib die neue Summe ein und sag sie an.',
  draw: 'Zieh jetzt nach, bevor die nächste Karte liegt.',
  oneMore: 'Eine liegt, eine fehlt noch.',
  forgot: 'Zu spät: Du hast nicht nachgezogen, also fehlt dir eine Karte.',
  miscalled: (sum, total) => `${sum} ist ${numeral(total)}, und eine falsche Ansage kostet ein Leben.`,
  lost: {
    elevens: (sum, total) => `${sum} = ${total}, eine Schnapszahl: Das kostet ein Leben.`,
    bust: (sum, total) => `${sum} = ${total}, und 77 oder mehr kostet ein Leben.`,
    standing: (_sum, total) => `Nach diesen Regeln kostet es ein Leben, auf ${total} zu bleiben.`,
  },
  shortGame: 'Sie endet, sobald jemand raus ist. Wer die meisten Leben hat, gewinnt.',
};

export const drill: typeof en.drill = {
  title: 'Was ist sicher?',
  which: 'Spiel eine Karte, die kein Leben kostet.',
  right: 'Sicher!',
};
