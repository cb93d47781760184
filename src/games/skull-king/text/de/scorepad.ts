import { counted } from '../../../../text/de/grammar';
import { numeral, signed } from '../../../../text/numbers';
import type * as en from '../en/scorepad';
import { NAME } from '../name';
import { the } from './articles';

// A tile is narrower than these words, so they say where to break.
const MERMAID = 'Meer\u00adjung\u00adfrau';
const MONSTER = 'Unge\u00adheuer';
const FLEEING = 'Flie\u00adhende';

export const tile: typeof en.tile = {
  captured: 'Gefangen',
  captures: {
    pirate: `Pirat, vom ${NAME.de}`,
    fleeingTigress: `${FLEEING} Tigerin, vom ${NAME.de}`,
    mermaid: `${MERMAID}, von Pirat`,
    king: `${NAME.de}, von ${MERMAID}`,
    mate: `Maat, von King oder ${MERMAID}`,
    secondSeven: '7 mit Abzug',
    secondEight: '8 mit Bonus',
    monster: `${MONSTER} in der Truhe`,
  },
  alliances: 'Gefangene Beute',
  lootOf: (name) => `Beute von ${name}`,
  each: (points) => `je +${points}`,
  powers: 'Piratenfähigkeiten',
  stake: (points) => `Zocker wettet ${points}`,
  shift: (by) => `Ansage ${signed(by)}`,
  risk: 'Nach den Ansagen gewählt',
  allOrNothing: 'Alles oder nichts',
  orNothing: (points) => `${points} oder 0`,
};

export const deck: typeof en.deck = {
  voided: 'Verfallene Stiche, etwa durch ein Ungeheuer',
  cannotVoid: 'Hat ein Ungeheuer einen Stich versenkt? Nimm es im Menü unter „Regeln ändern“ dazu.',
  onlyOne: (card, name) => `Es gibt ${the(card, 'acc')} nur einmal, und ${name} hat die Karte schon gefangen.`,
  usedOnce: (card, name) => `Es gibt ${the(card, 'acc')} nur einmal, und ${name} hat die Karte schon eingesetzt.`,
  atMost: {
    pirate: (count) => `Es gibt nur ${count} Piraten, die Tigerin mitgezählt.`,
    mermaid: (count) => `Es gibt nur ${count} Meerjungfrauen.`,
    secondSeven: (count) => `Es gibt die 7 mit Abzug nur ${count}-mal.`,
    secondEight: (count) => `Es gibt die 8 mit Bonus nur ${count}-mal.`,
    monster: (count) => `Es gibt nur ${count} Ungeheuer.`,
    loot: (count) => `Es gibt nur ${count} Beutekarten.`,
  },
  kingBothWays: `Der ${NAME.de} liegt nur in einem Stich: Er kann nicht Piraten fangen und selbst gefangen werden.`,
  mermaidBothWays: `Die Meerjungfrau, die den ${NAME.de} gefangen hat, kann nicht auch einem Piraten ins Netz gehen.`,
  tooManyPirates: (count) =>
    `Dafür reichen die ${count} Piraten nicht. Die Tigerin zählt mit, und auch jeder, der eine Meerjungfrau gefangen hat.`,
  monsterBothWays: 'Ein Ungeheuer in der Truhe lässt keinen Stich verfallen, und für beides gibt es zu wenige.',
  trickTooSmall: (most) =>
    `Im Stich mit dem ${NAME.de} ist nur Platz für ${counted(most, 'weitere Karte', 'weitere Karten')}.`,
  noTrick: (name) => `${name} hat keinen Stich gemacht, also nichts gefangen und keine Fähigkeit genutzt.`,
  tooFewTricks: (name, needed, won) => `Dafür braucht ${name} mindestens ${needed} Stiche, hat aber nur ${won}.`,
  shiftedOut: (name, bid, cards) =>
    `Der Zahlmeister kann die Ansage von ${name} nicht auf ${numeral(bid)} ändern: Erlaubt ist 0 bis ${cards}.`,
};

export const trick: typeof en.trick = {
  player: (place) => `Person ${place}`,
  specials: 'Andere',
  bonus: (points, items) => `Bonus, wenn die Ansage stimmt: ${signed(points)} (${items}).`,
  noBonus: 'Der Stich bringt keinen Bonus.',
  plank: 'Wer geht über die Planke?',
  volley: 'Von wem ist die letzte Karte?',
  volleyChoices: ['Wer die Salve spielte', 'Die nächste Person'],
};
