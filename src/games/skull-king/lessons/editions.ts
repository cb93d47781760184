import { bonusValues } from '../../../rules/skull-king/bonuses';
import { presets } from '../../../rules/skull-king/options';
import { anything, type Lesson, linesOf, makes, plays, type Task } from '../../../tutorial/lesson';
import { skullKingEditions } from '../text';
import { whichLeadSuit, whoWins } from './questions';
import { deal, loses, wins } from './tutor';

const fives = linesOf(() => skullKingEditions().fives);
const zeroOrTop = linesOf(() => skullKingEditions().zeroOrTop);
const wild = linesOf(() => skullKingEditions().wild);
const mate = linesOf(() => skullKingEditions().mate);
const enforcer = linesOf(() => skullKingEditions().enforcer);
const stingray = linesOf(() => skullKingEditions().stingray);
const locker = linesOf(() => skullKingEditions().locker);
const plank = linesOf(() => skullKingEditions().plank);
const volley = linesOf(() => skullKingEditions().volley);
const schmidt = linesOf(() => skullKingEditions().schmidt);

const needs = { expansion: true, topNumber: 14 };
const winsAfterVolley: Task['goal'] = (attempt) => plays('volley')(attempt) && wins(attempt);

// biome-ignore format: a line for each deal and each step
export const EXPANSION: Lesson[] = [
  {
    id: 'fives', title: fives('title'), emblem: 'G8x', needs,
    deals: [
      deal({ hands: [['G8x'], ['G3'], ['G5']], bids: [1, 0, 0], leader: 1 }, [
        { task: fives('eight'), tap: 'hand:G8x', goal: anything },
        { watch: null },
        { tell: fives('paid'), praise: true, look: ['seat:0'] },
      ]),
      deal({ hands: [['Y2', 'Y7x'], ['Y12', 'G1'], ['Y9', 'G2']], bids: [0, 1, 1], leader: 1 }, [
        { task: fives('seven'), tap: 'hand:Y7x', goal: plays('Y7x'), wrong: fives('kept') },
      ]),
      deal({ hands: [['P7x', 'P8', 'P8x'], ['P6', 'G1', 'G2'], ['P4', 'G3', 'G4']], bids: [1, 1, 1], leader: 1 }, [
        { task: fives('test'), goal: plays('P8x'), wrong: fives('look') },
        { tell: fives('done'), praise: true, look: ['played:0'] },
      ]),
    ],
  },
  {
    id: 'zero-or-14', title: zeroOrTop('title'), emblem: 'Y0', needs,
    deals: [
      deal({ hands: [['G0', 'G2'], ['G9', 'Y1'], ['G13', 'Y2']], bids: [1, 1, 1], leader: 1 }, [
        { task: zeroOrTop('high'), tap: 'hand:G0', goal: wins, wrong: zeroOrTop('tooLow') },
        { tell: zeroOrTop('noBonus'), look: ['played:0'] },
      ]),
      deal({ hands: [['G0', 'G12'], ['G1', 'Y1'], ['G2', 'Y2']], bids: [0, 1, 1], leader: 1 }, [
        { task: zeroOrTop('low'), tap: 'hand:G0', goal: loses, wrong: zeroOrTop('tooHigh') },
      ]),
      deal({ hands: [['Y0', 'escape'], ['escape', 'G1'], ['escape', 'G2']], bids: [0, 1, 1], leader: 1 }, [
        { task: zeroOrTop('test'), goal: loses, wrong: zeroOrTop('stillNumber') },
        { tell: zeroOrTop('done'), praise: true },
      ]),
    ],
  },
  {
    id: 'wild', title: wild('title'), emblem: 'wild', needs,
    deals: [
      deal({ hands: [['P3', 'wild'], ['Y14', 'G1'], ['Y9', 'G2']], leader: 1 }, [
        { task: wild('follow'), tap: 'hand:wild', goal: wins, refused: { say: wild('duty'), tap: 'hand:wild' } },
      ]),
      deal({ hands: [['G2', 'wild'], ['escape', 'G1'], ['escape', 'G3']], leader: 1 }, [
        { task: wild('name'), tap: 'hand:wild', goal: plays('wild:P'), wrong: wild('notPurple') },
        { tell: wild('named'), look: ['played:0', 'centre'] },
      ]),
      deal({ hands: [['wild', 'mermaid'], ['B2', 'G1'], ['G9', 'G2']], leader: 1 }, [
        { task: wild('test'), goal: wins, wrong: wild('black') },
        { tell: wild('done'), praise: true },
      ]),
    ],
  },
  {
    id: 'mate', title: mate('title'), emblem: 'mate', needs: { ...needs, powers: true },
    deals: [
      deal({ hands: [['seer', 'mate'], ['gambler', 'Y1'], ['quartermaster', 'Y2']], bids: [1, 1, 1], leader: 1 }, [
        { task: mate('win'), tap: 'hand:mate', goal: wins, wrong: mate('firstPirate') },
        { task: mate('powers'), goal: anything },
        { task: mate('next'), goal: anything },
      ]),
      deal({ hands: [['mermaid'], ['mate'], ['navigator']], bids: [1, 0, 0], leader: 1 }, [
        { task: mate('mermaid'), tap: 'hand:mermaid', goal: anything },
        { tell: mate('prize'), look: ['played:0', 'played:1'] },
      ]),
      deal({ hands: [['smuggler', 'mate'], ['mermaid', 'G1'], ['G9', 'G2']], bids: [1, 1, 1], leader: 1 }, [
        { task: mate('test'), goal: wins, wrong: mate('charmed') },
        { tell: mate('done'), praise: true },
      ]),
    ],
  },
  {
    id: 'enforcer', title: enforcer('title'), emblem: 'enforcer', needs: { ...needs, powers: true },
    deals: [
      deal({ hands: [['Y2', 'P9'], ['Y6', 'G1'], ['Y8', 'G2']], bids: [1, 1, 1], leader: 1, forced: { seat: 0, card: 'P9' } }, [
        { task: enforcer('forced'), tap: 'hand:P9', goal: anything },
        { tell: enforcer('secret'), look: ['played:0'] },
      ]),
      deal({ hands: [['G2', 'G3', 'enforcer'], ['G9', 'Y1', 'Y2'], ['G11', 'Y3', 'Y4']], bids: [1, 1, 1], leader: 1 }, [
        { task: enforcer('test'), goal: wins, wrong: enforcer('mustWin') },
        { task: enforcer('pick'), goal: makes({ type: 'force' }) },
        { tell: enforcer('done'), praise: true },
      ]),
    ],
  },
  {
    id: 'stingray', title: stingray('title'), emblem: 'stingray', needs,
    deals: [
      deal({ hands: [['G2', 'G12'], ['stingray', 'Y1'], ['G6', 'Y2']], leader: 1 }, [
        { task: stingray('win'), look: ['played:1'], tap: 'hand:G2', goal: wins, wrong: stingray('lowest') },
        { tell: stingray('rule'), look: ['played:0'] },
      ]),
      deal({ hands: [['Y3', 'P11', 'king'], ['B6', 'G1', 'G2'], ['stingray', 'G3', 'G4']], leader: 1 }, [
        { task: stingray('test'), goal: wins, wrong: stingray('lowest') },
        { tell: stingray('done'), praise: true, look: ['played:0'] },
      ]),
    ],
  },
  {
    id: 'locker', title: locker('title'), emblem: 'locker', needs,
    deals: [
      deal({ hands: [['G2', 'locker'], ['G9', 'Y1'], ['stingray', 'Y2']], bids: [0, 1, 1], leader: 1 }, [
        { task: locker('swallow'), look: ['played:2'], tap: 'hand:locker', goal: loses, wrong: locker('stung') },
        { tell: locker('paid'), look: ['played:2', 'seat:0'] },
      ]),
      deal({ hands: [['stingray'], ['locker'], ['mermaid']], leader: 1 }, [
        { task: locker('playLast'), goal: anything },
        { quiz: locker('test'), question: whoWins },
        { tell: locker('done'), praise: true, look: ['played:2'] },
      ]),
    ],
  },
  {
    id: 'plank', title: plank('title'), emblem: 'plank', needs,
    deals: [
      deal({ hands: [['G2', 'plank'], ['gambler', 'Y1'], ['G9', 'Y2']], leader: 1 }, [
        { task: plank('remove'), look: ['played:1'], tap: 'hand:plank', goal: plays('plank'), wrong: plank('notThat') },
        { tell: plank('rule'), look: ['played:1', 'played:2'] },
      ]),
      deal({ hands: [['plank'], ['seer'], ['navigator']], leader: 1 }, [
        { task: plank('test'), goal: makes({ type: 'walk', place: 0 }), wrong: plank('other') },
        { tell: plank('done'), praise: true, look: ['played:2'] },
      ]),
    ],
  },
  {
    id: 'volley', title: volley('title'), emblem: 'volley', needs,
    deals: [
      deal({ hands: [['G12', 'volley'], ['G5', 'Y4'], ['G10', 'Y2']], bids: [1, 1, 0] }, [
        { task: volley('fire'), tap: 'hand:volley', goal: winsAfterVolley, wrong: volley('notThat') },
        { tell: volley('price'), look: ['played:0'] },
        { watch: volley('watch') },
      ]),
      deal({ hands: [['volley', 'mermaid', 'gambler'], ['king', 'G1', 'G2'], ['P6', 'G3', 'G4']] }, [
        { task: volley('test'), goal: winsAfterVolley, wrong: volley('look') },
        { tell: volley('done'), praise: true, look: ['played:0'] },
      ]),
    ],
  },
];

const { bonuses, suitSetBy } = presets.schmidt;
const pays = bonusValues(presets.schmidt);

// biome-ignore format: a line for each deal and each step
export const SCHMIDT: Lesson = {
  id: 'schmidt', title: schmidt('title'), emblem: 'king', needs: { bonuses, suitSetBy },
  deals: [
    deal({ hands: [['mermaid'], ['king'], ['B13']], bids: [1, 0, 0], leader: 1 }, [
      { task: () => skullKingEditions().schmidtFigures.mermaid(pays.king), tap: 'hand:mermaid', goal: anything },
      { tell: () => skullKingEditions().schmidtFigures.king(pays.pirate) },
      { tell: schmidt('nothingElse'), look: ['played:2'] },
    ]),
    deal({ hands: [['Y2', 'P9'], ['navigator', 'G1'], ['Y6', 'G2']], leader: 1 }, [
      { tell: schmidt('suit') },
      { quiz: schmidt('test'), question: whichLeadSuit },
      { tell: schmidt('done'), praise: true, look: ['played:2', 'centre'] },
    ]),
  ],
};
