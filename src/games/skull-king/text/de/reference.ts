import { counted } from '../../../../text/de/grammar';
import { signed } from '../../../../text/numbers';
import type * as en from '../en/reference';
import { NAME } from '../name';
import { sizes } from '../sizes';

export const reference: typeof en.reference = {
  aim: 'Sag in jeder Runde an, wie viele Stiche du machst, und mach dann genau so viele.',
  game: 'Das Spiel',
  deals: (cards) => `${counted(cards.length, 'Runde', 'Runden')}. Karten auf der Hand: ${sizes(cards)}.`,
  bids: 'Alle sagen geheim an, von 0 bis zur Zahl ihrer Karten. Dann werden alle Ansagen zugleich aufgedeckt.',
  opener: {
    lastTrick:
      'Wer die erste Runde eröffnet, wird ausgelost. Danach eröffnet, wer nach dem letzten Stich ausspielen würde.',
    rotates: 'Wer die erste Runde eröffnet, wird ausgelost. Danach geht es im Uhrzeigersinn reihum.',
    ghost: 'Wer die erste Runde eröffnet, wird ausgelost. Danach wechselt ihr euch ab, und der Geist eröffnet nie.',
  },
  winner: {
    shared: 'Wer nach der letzten Runde die meisten Punkte hat, gewinnt, bei Gleichstand gemeinsam.',
    extraRound:
      'Wer nach der letzten Runde die meisten Punkte hat, gewinnt. Bei Gleichstand an der Spitze spielen alle noch eine Runde.',
  },
  ranking: 'Wer den Stich macht',
  rankingNote:
    'Das Stärkste steht oben. Unter Gleichen gewinnt die zuerst gespielte Karte, und wer sticht, spielt als Nächstes aus.',
  unlessKraken: 'Der Krake setzt diese Rangfolge außer Kraft.',
  unlessWhale: 'Beim Weißen Wal zählen nur Zahlen.',
  king: `${NAME.de}: schlägt Piraten und alle Zahlen. Verliert gegen eine Meerjungfrau.`,
  pirates: 'Piraten: schlagen Meerjungfrauen und alle Zahlen.',
  mermaid: `Meerjungfrauen: schlagen alle Zahlen und den ${NAME.de}, selbst wenn ein Pirat dabei ist.`,
  black: 'Schwarz ist Trumpf: Der höchste Trumpf schlägt die anderen Farben.',
  leadSuit: 'Die angespielte Farbe: ihre höchste Zahl.',
  offSuit: 'Die anderen Farben können nicht stechen.',
  escape: 'Flucht: verliert, außer alle fliehen.',
  escapeOrLoot: 'Flucht und Beute: verlieren, außer es liegt nichts anderes im Stich.',
  following: 'Was du spielen darfst',
  sets: 'Die erste Zahlenkarte gibt die Farbe vor.',
  mustFollow: 'Hast du diese Farbe, musst du bedienen oder eine Sonderkarte spielen. Schwarz ist keine Ausnahme.',
  cannotFollow: 'Hast du sie nicht, darfst du alles spielen.',
  open: 'Nach einer Flucht bestimmt die nächste Karte die Farbe.',
  openWithLoot: 'Nach Flucht oder Beute bestimmt die nächste Karte die Farbe.',
  noSuit: 'Kommt eine andere Sonderkarte vor der ersten Zahl, muss niemand bedienen.',
  alwaysSets: 'Das gilt auch nach einer Figur oder einer anderen Sonderkarte.',
  score: 'Wertung',
  exact: 'Ansage ab 1, erfüllt: +20 pro Stich.',
  missed: 'Ansage ab 1, verfehlt: −10 pro Stich zu viel oder zu wenig.',
  evenStakes: 'Fester Einsatz',
  evenExact: 'Erfüllte Ansage: 10 × Kartenzahl, dazu die Boni.',
  oneOff: 'Einer daneben: die Hälfte von beidem. Weiter daneben: 0.',
  allIn:
    'Wähle nach den Ansagen geheim: „Alles oder nichts“ bringt 15 × Kartenzahl und die Boni, wenn die Ansage stimmt, sonst 0.',
  bonuses: 'Bonuspunkte',
  bonusNote: 'Für Karten in deinen Stichen. Sie zählen nur, wenn die Ansage stimmt.',
  evenBonusNote: 'Für Karten in deinen Stichen. Sie zählen zum selben Anteil wie die Ansage.',
  top: (top, points, black) => `Jede ${top}: +${points}. Die schwarze: +${black}.`,
  kingBonus: (points) => `Mit dem ${NAME.de} gestochen: +${points} pro Pirat.`,
  tigressBonus: (points) => `Die Tigerin bringt ihm auch als Flucht ${points}.`,
  pirateBonus: (points) => `Mit einem Piraten gestochen: +${points} pro Meerjungfrau.`,
  mermaidBonus: (points) => `Mit einer Meerjungfrau gestochen: +${points} für den ${NAME.de}.`,
  whaleBonus: 'Beim Weißen Wal bringen nur Zahlenkarten einen Bonus, Figuren nicht.',
  noWhaleBonus: 'Beim Weißen Wal gibt es keinen Bonus.',
  noAlliance: 'Jede Beute ist ein eigenes Bündnis. Sticht die Beute selbst, gibt es keines.',
  noAllianceUnderMonster: 'Auch in einem Stich, in dem ein Ungeheuer wirkt, gibt es keines.',
  krakenLead: {
    nextPlayer: 'Auch die Boni gehen unter. Die Person nach der, die ihn gespielt hat, spielt aus.',
    wouldHaveWon: 'Auch die Boni gehen unter. Wer den Stich gemacht hätte, spielt aus.',
  },
  whaleNoNumber:
    'Bei gleichen Zahlen gewinnt die erste. Ohne Zahl im Stich sticht niemand, und wer den Wal gespielt hat, spielt aus.',
  stake: 'Stimmt die Ansage, ist die Wette gewonnen, sonst verloren.',
  monsters: 'Werden beide Ungeheuer gespielt, wirkt nur das spätere.',
  powersNote: 'Sie wirken sofort. Nach dem letzten Stich wirkt nur der Zahlmeister, und die Tigerin hat keine.',
  ghostPlays:
    'Eine dritte, verdeckte Hand deckt ihre oberste Karte auf, egal welcher Farbe. Der Geist spielt als Zweiter. Spielt er aus, folgt, wer die Runde eröffnet hat.',
  ghostScores: 'Er macht Stiche, sagt aber nicht an und punktet nicht. Seine Tigerin ist eine Flucht.',
  ghostPowers: 'Er nutzt keine Fähigkeiten, aber der Navigator darf ihn ausspielen lassen.',
  expansion: {
    note: 'Wir kennen diese Karten aus zweiter Hand. Wo sich die Berichte widersprechen, haben wir selbst entschieden.',
    unlessStingray: 'Beim Rochen gewinnt die niedrigste Zahl.',
    mateRank: `Maat: schlägt Piraten und alle Zahlen. Verliert gegen den ${NAME.de} und gegen eine Meerjungfrau, selbst wenn ein Pirat dabei ist.`,
    escapes: (withLoot) => `${withLoot ? 'Flucht und Beute: verlieren' : 'Flucht: verliert'} gegen alles darüber.`,
    neverWin:
      'Die übrigen Sonderkarten der Erweiterung stechen nie. Kann keine Karte stechen, spielt dieselbe Person wieder aus.',
    open: 'Das gilt auch für die Sonderkarten der Erweiterung, außer für ihre zwei Figuren.',
    fives: (seven, eight) =>
      `Jede Farbe hat eine zweite 7 und eine zweite 8. Sie stechen wie üblich und bringen im Stich ${signed(seven)} und ${signed(eight)}.`,
    zeroOrTop:
      'Jede Farbe hat eine 0/14: Beim Spielen sagst du, was sie ist. Sie bringt nie einen Bonus und schlägt auch als 0 eine Flucht.',
    wild: 'Joker 15: Er nimmt Grün, Gelb oder Lila an, wenn es angespielt ist, und zwingt dich so zum Bedienen. Steht keine Farbe fest, wählst du eine der drei. Ist Schwarz angespielt, hat er keine Farbe.',
    enforcer: 'Antreiberin: eine sechste Piratenkarte, so stark wie die anderen.',
    forcedCard:
      'Du darfst dich selbst wählen. Nur wer die Karte hat, sieht sie. Sie muss gespielt werden, egal welche Farbe gilt, und darf nicht abgeworfen werden.',
    mate: 'Für Piraten bekommt er keinen Bonus.',
    matePowers: 'Er nutzt die Fähigkeiten in der gespielten Reihenfolge.',
    stingray:
      'Bei gleichen Zahlen gewinnt die erste. Ohne Zahl im Stich sticht niemand, und wer den Rochen gespielt hat, spielt aus.',
    lastMonster: 'Von mehreren Ungeheuern wirkt nur das letzte.',
    plank:
      'Eine Tigerin als Pirat zählt dazu, der Maat nicht. Die entfernte Karte sticht nicht und bringt keinen Bonus.',
    volley:
      'Mit der zweiten Karte musst du wie üblich bedienen. Im letzten Stich bewirkt die Salve nichts. Wer ohne Karte ausspielen müsste, gibt im Uhrzeigersinn weiter.',
    ghostVolley: 'Nach seiner Salve deckt der Geist eine zweite Karte auf.',
    order:
      'Zuerst kommt die Karte zur Salve, dann wirken Karten, die andere entfernen, dann ein übriges Ungeheuer. Zuletzt steht fest, wer sticht.',
    twoPlayers: 'Zu zweit spielt ihr ohne Joker 15, Planke und 0/14.',
    mateBonus: (points) => `Mit dem ${NAME.de} oder einer Meerjungfrau gestochen: +${points} für den Maat.`,
    fivesBonus: (seven, eight) => `Die zweite 7 jeder Farbe: ${signed(seven)}. Die zweite 8: ${signed(eight)}.`,
    exactOnly:
      'Die Boni der Erweiterung, auch die der Truhe, werden nie halbiert: Sie zählen nur, wenn die Ansage stimmt.',
    stingrayBonus: 'Beim Rochen bringen nur Zahlenkarten einen Bonus, Figuren nicht.',
  },
};
