import { counted, listed } from '../../../../text/de/grammar';
import { percent } from '../../../../text/numbers';
import type * as en from '../en/advice';
import { NAME } from '../name';
import { the } from './articles';

const tricks = (count: number): string => counted(count, 'Stich', 'Stiche');

export const moves: typeof en.moves = {
  discard: (cards) => [`${listed(cards)} abwerfen`, `Wirf ${listed(cards)} ab.`],
  bid: (count) => [`${count} ansagen`, `Sag ${count} an.`],
  keepBid: (bid) => [`Bei ${bid} bleiben`, `Bleib bei ${bid}.`],
  shiftBid: (bid) => [`Auf ${bid} ändern`, `Ändere auf ${bid}.`],
  allIn: ['Alles oder nichts', 'Spiel alles oder nichts.'],
  playSafe: ['Sicher spielen', 'Geh auf Nummer sicher.'],
  stake: (points) => [`${points} wetten`, `Wette ${points}.`],
  noStake: ['Keine Wette', 'Wette nicht.'],
  leadYourself: ['Selbst ausspielen', 'Spiel selbst aus.'],
  giveLead: (name) => [`${name} spielt aus`, `Lass ${name} ausspielen.`],
  walk: (pirate) => [`${pirate} entfernen`, `Entferne ${the(pirate, 'acc')}.`],
  force: (name) => [`${name} zwingen`, `Wähle ${name}.`],
  trick: (round, trick) => `Runde ${round}, Stich ${trick}`,
  beforeBids: (hands, leader) =>
    leader === null ? `${hands} am Tisch, mit dem ersten Anspiel.` : `${hands} am Tisch. ${leader} spielte zuerst aus.`,
  tally: (bid, won) => `Die Ansage war ${bid}, bisher ${won} gemacht.`,
};

export const hints: typeof en.hints = {
  likeliestBid: (chance) => `Keine Ansage ist leichter zu erfüllen: Deine Chance liegt bei ${chance}.`,
  bestPayingBid: (chance) => `Das klappt nur zu ${chance}, bringt aber im Schnitt am meisten.`,
  bidForTheWin: (chance) => `Das klappt zu ${chance} und ist deine beste Chance auf den Sieg.`,
  closeBid: (chance) => `Knappe Wahl: Das klappt zu ${chance} und taugt für den Sieg so gut wie jede andere.`,
  breakBid: (name) => `So verfehlt ${name} eher die Ansage.`,
  takeTrick: (need, chance) => `Du brauchst noch ${tricks(need)} und bekommst diesen so zu ${chance}.`,
  takeBonus: (points) => `Das holt wohl einen Stich, den du brauchst, mit ${points} Bonuspunkten.`,
  duck: 'Du willst keinen Stich mehr, und so verlierst du diesen wohl.',
  shedDanger: 'Jetzt verliert die Karte wohl. Später könnte sie ungewollt stechen.',
  waitForBetter: (need) => `Lass den Stich ziehen und spar deine Karten: Du brauchst noch ${need}.`,
  forTheWin: 'Das bringt im Schnitt weniger, ist aber deine beste Chance auf den Sieg.',
  longShot: 'Deine Ansage ist kaum noch drin, und so machst du das Beste daraus.',
  limitLoss: 'Deine Ansage ist nicht mehr drin, und so machst du das Beste daraus.',
  needsQuartermaster: 'Du brauchst alle übrigen Stiche, und der Zahlmeister muss die Ansage senken.',
  bestChance: (chance) => `Dann erfüllst du deine Ansage zu ${chance}.`,
  worthTheRisk: (chance) => `Deine Ansage klappt zu ${chance}: Das Risiko lohnt sich.`,
  notWorthTheRisk: (chance) => `Deine Ansage klappt zu ${chance}: Das Risiko lohnt sich nicht.`,
  lockMonsters: (points) => `Das räumt die Ungeheuer ab und bringt ${points}, wenn die Ansage stimmt.`,
  playLast: (chance) => `Dann spielst du zuletzt und erfüllst deine Ansage zu ${chance}.`,
};

export const review: typeof en.review = {
  odds: (risk) => `Ansage klappt zu ${percent(1 - risk)}`,
  reasons: {
    likeliestBid: () => 'Mit diesen Karten geht diese Ansage öfter auf.',
    bestPayingBid: () => 'Diese Ansage geht seltener auf, bringt aber im Schnitt mehr.',
    takeTrick: (need, chance) =>
      `Die Ansage brauchte noch ${tricks(need)}, und die bessere Karte hätte diesen zu ${chance} geholt.`,
    takeBonus: (points) => `Die bessere Karte holt wohl einen nötigen Stich, mit ${points} Bonuspunkten.`,
    duck: 'Die Ansage brauchte keinen Stich mehr, und die bessere Karte verliert diesen wohl.',
    shedDanger: 'Die bessere Karte verliert hier wohl. Später könnte sie ungewollt stechen.',
    waitForBetter: (need) =>
      `Besser war es, diesen Stich ziehen zu lassen und Karten zu sparen: Die Ansage brauchte noch ${need}.`,
    longShot: 'Mit beiden Karten war die Ansage kaum noch drin, und die bessere bringt im Schnitt mehr.',
    limitLoss: 'Die Ansage war nicht mehr drin, und die bessere Karte bringt im Schnitt mehr.',
    needsQuartermaster: 'Die Ansage brauchte alle übrigen Stiche und den Zahlmeister, um sie zu senken.',
    bestChance: (chance) => `Der bessere Zug bringt im Schnitt mehr und erfüllt die Ansage zu ${chance}.`,
    worthTheRisk: (chance) => `Die Ansage klappt zu ${chance}, also hätte sich das Risiko gelohnt.`,
    notWorthTheRisk: (chance) => `Die Ansage klappt zu ${chance}, also lohnte sich das Risiko nicht.`,
    lockMonsters: (points) => `Die Truhe hätte bei erfüllter Ansage ${points} Punkte gebracht.`,
    playLast: (chance) => `Wer die Salve spielt, kommt zuletzt dran und erfüllt hier die Ansage zu ${chance}.`,
  },
  betterPayingBid: 'Diese Ansage geht etwa gleich oft auf und bringt im Schnitt mehr.',
  betterLater: 'Beide Karten holen diesen Stich etwa gleich oft, aber der Vorteil liegt im Rest der Runde.',
  betterLost: 'Diesen Stich verliert man besser, und die gespielte Karte holt ihn viel eher.',
};

export const tips: typeof en.tips = {
  bid: 'Sag an, wie viele Stiche du machst. Genau treffen bringt am meisten.',
  play: 'Du bist dran: Tippe auf eine Karte, dann auf „Spielen“.',
  leadSuit: 'Bisher führt die höchste Karte der angespielten Farbe.',
  follow: 'Du hast die angespielte Farbe: Bediene oder spiel eine Sonderkarte.',
  black: 'Du kannst nicht bedienen, darfst also mit Schwarz trumpfen.',
  offSuit: 'Du kannst nicht bedienen: Alles ist erlaubt, aber deine Zahlen verlieren.',
  noSuit: (card) => `${card} kam vor jeder Zahl: Du musst nichts bedienen.`,
  made: 'Du hast so viele Stiche wie angesagt. Versuch jetzt zu verlieren!',
  circle: `Pirat schlägt Meerjungfrau schlägt ${NAME.de} schlägt Pirat.`,
  escape: 'Die Flucht ist am schwächsten: gut für einen Stich, den du nicht willst.',
  tigress: 'Die Tigerin ist Pirat oder Flucht: Du wählst, wenn du sie spielst.',
  kraken: 'Liegt der Krake im Stich, bekommt ihn niemand.',
  whale: 'Liegt der Wal im Stich, gewinnt die höchste Zahl, egal welcher Farbe.',
  monsters: 'Krake: Niemand sticht. Wal: Die höchste Zahl sticht. Der spätere zählt.',
  stingray: 'Liegt der Rochen im Stich, gewinnt die niedrigste Zahl, egal welcher Farbe.',
  locker: 'Die Truhe entfernt alle Ungeheuer aus ihrem Stich und sticht nie.',
  plank: 'Die Planke entfernt nach der letzten Karte einen Piraten und sticht nie.',
  volley: 'Mit der Salve legst du zuletzt noch eine Karte, aber keine im letzten Stich.',
  mate: `Der Maat schlägt Piraten, aber weder ${NAME.de} noch Meerjungfrauen.`,
  wild: 'Der Joker 15 ist das höchste Grün, Gelb oder Lila, aber nie Schwarz.',
  zeroOrTop: 'Eine 0/14 ist eine 0 oder eine 14: Du wählst, wenn du sie spielst.',
  fives: 'Wer eine Karte mit −5 oder +5 fängt, bekommt das, wenn die Ansage stimmt.',
  loot: 'Beute verliert, verbündet aber: je 20, wenn eure beiden Ansagen stimmen.',
  power: 'Stich mit deinem Piraten, um ihn einzusetzen. Gedrückt halten zeigt mehr.',
  risk: '„Alles oder nichts“ bringt 15 statt 10 pro Karte, wenn die Ansage stimmt.',
  ghost: 'Der Geist deckt seine oberste Karte auf, bedient nicht und kann stechen.',
};
