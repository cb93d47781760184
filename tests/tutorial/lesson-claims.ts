import { judgeCard } from '../../src/rules/lobo-77/judge';
import { leadSuit, playable } from '../../src/rules/skull-king/follow';
import { scoreOf } from '../../src/rules/skull-king/score';
import { judgeTrick } from '../../src/rules/skull-king/trick';

type Claim = [sentence: RegExp, holds: (table) => boolean];

const outcome = ({ view }, ...own) =>
  judgeTrick(
    [...view.trick, ...own.map((card) => ({ seat: 0, card }))],
    view.options,
    view.handSizes.length,
    view.walks,
  );
const wins = (card) => (table) => outcome(table, card).winner === 0;
const loses = (card) => (table) => !wins(card)(table);
const wonBy = (card) => (table) => table.view.trick.find(({ seat }) => seat === outcome(table).winner)?.card === card;
const led = (suit) => (table) => leadSuit(table.view.trick, table.view.options) === suit;
const mayPlay = (cards) => (table) => `${playable(table.view)}` === cards;
const pays = (points) => (table) => outcome(table).bonuses.some((bonus) => bonus.points === points);
const points = ({ view }, bid, won, dealt) => scoreOf({ bid, won, size: dealt, dealt, bonus: 0 }, view.options).points;

const SKULL_KING: Record<string, Claim[]> = {
  trick: [[/highest wins: play your 11/, wins('G11')]],
  'lead-suit': [
    [/here, yellow/, led('yellow')],
    [/only your greens will do/, mayPlay('G3,G9')],
  ],
  'off-suit': [
    [/you may play anything/, mayPlay('G13,P5')],
    [/loses to yellow 3/, wonBy('Y3')],
    [/low card of the lead suit beats both/, wonBy('P4')],
  ],
  black: [
    [/even black 1 wins here/, wins('B1')],
    [/Now you hold a yellow too/, mayPlay('Y5')],
    [/Black 3 beats that/, wonBy('B3')],
    [/the highest black wins/, wonBy('B6')],
  ],
  bid: [
    [/Won 1, bid 1/, ({ view }) => view.won[0] === 1 && view.bids[0] === 1],
    [/20 a trick; each trick off costs 10/, (table) => points(table, 2, 2, 3) === 40 && points(table, 1, 3, 3) === -20],
  ],
  specials: [
    [/a Pirate beats every number/, wins('navigator')],
    [/A Pirate leads, but/, wins('king')],
    [/Only a Mermaid beats/, (table) => wins('mermaid')(table) && loses('seer')(table)],
    [/The first Mermaid beats that/, (table) => outcome(table).winner === 1],
  ],
  zero: [
    [/Purple 11 would win/, wins('P11')],
    [/that costs points/, (table) => points(table, 0, 1, table.view.dealt) < 0],
    [/your 11 is harmless/, loses('P11')],
    [/20 here, and 100 with ten/, (table) => points(table, 0, 0, 2) === 20 && points(table, 0, 0, 10) === 100],
  ],
  'open-suit': [
    [/leaves the suit to the next card/, led('yellow')],
    [/even purple is allowed/, mayPlay('Y2,P9')],
    [/the suit stays/, led('green')],
  ],
  'three-way': [[/the Mermaid wins|the Mermaid, in whatever order/, wonBy('mermaid')]],
  tigress: [[/captures Mermaids too/, pays(20)]],
  bonus: [[/20 for a Mermaid/, pays(20)]],
  kraken: [
    [/black 12 would win/, wins('B12')],
    [/nobody wins|escapes the Kraken/, (table) => outcome(table).winner === null],
  ],
  whale: [
    [/The only number wins/, wonBy('G2')],
    [/not even black/, wonBy('Y11')],
  ],
  loot: [[/help your ally/, (table) => outcome(table).allies.includes(0)]],
  powers: [[/You have won two tricks/, ({ view }) => view.won[0] === 2]],
  ghost: [[/It won, so it leads/, ({ view }) => view.leader === 2]],
  fives: [
    [/20 and the 5/, ({ view }) => view.totals[0] === 25],
    [/second 7 costs its captor 5/, (table) => outcome(table, 'Y7x').bonuses[0].points === -5],
    [/That wins, but/, (table) => outcome(table).winner === 0],
    [/count only with an exact bid/, pays(5)],
  ],
  'zero-or-14': [
    [/never pays a bonus/, (table) => wonBy('G0:14')(table) && outcome(table).bonuses.length === 0],
    [/any number beats an Escape/, (table) => outcome(table).winner === 0],
  ],
  wild: [
    [/here it beats yellow 14/, (table) => wins('wild:Y')(table) && mayPlay('wild')(table)],
    [/that sets the lead suit/, led('purple')],
    [/even black 2 beats it/, wonBy('B2')],
  ],
  mate: [
    [/first the Gambler’s/, ({ view }) => view.power.pirate === 'gambler'],
    [/Then the Quartermaster’s/, ({ view }) => view.power.pirate === 'quartermaster'],
    [/earns 30 for taking/, pays(30)],
    [/A Mermaid beats the First Mate/, wonBy('mermaid')],
  ],
  enforcer: [
    [/drew your purple 9/, ({ view }) => `${playable(view)}` === 'P9'],
    [/must play the card that she drew/, ({ state }) => state.forcedCard !== null],
  ],
  stingray: [
    [/try your 2/, wins('G2')],
    [/a 3 beats black 6/, wonBy('Y3')],
  ],
  locker: [
    [/would make your 2 win/, wins('G2')],
    [/pays you 20 a monster/, (table) => outcome(table).locker.bonuses[0].points === 20],
    [/whichever came first/, wonBy('mermaid')],
  ],
  plank: [
    [/green 9 takes it/, wonBy('G9')],
    [/leaves the Seer to win/, wonBy('seer')],
    [/one of them must/, wonBy('navigator')],
  ],
  volley: [[/leaves you a card short/, ({ view }) => view.handSizes[0] === view.handSizes[1] - 1]],
  schmidt: [
    [/Nothing else pays/, (table) => `${outcome(table).bonuses.map(({ points }) => points)}` === '50'],
    [/yellow must be followed/, mayPlay('Y2')],
  ],
};

const lossBy = ({ view }, card, total = view.total) => judgeCard(total, card, undefined, view.options).loss;
const at = (total) => (table) => table.view.total === total;
const isStuck = (table) => table.view.hand.every((card) => lossBy(table, card));
const lives = (count) => (table) => table.view.players[0].lives === count;
const lost = (why) => (table) => table.events.some((event) => event.why === why && event.seat === 0);

const LOBO: Record<string, Claim[]> = {
  elevens: [
    [/total is 48|48 again/, at(48)],
    [/one of your three tokens/, (table) => at(55)(table) && lives(3)(table)],
    [/the 22 is safe and a 10 is not/, (table) => at(56)(table) && lossBy(table, '10', 34) === 'elevens'],
  ],
  bust: [
    [/At 70 nothing fits/, (table) => at(70)(table) && isStuck(table)],
    [/ends the round/, (table) => lost('bust')(table) && table.view.phase === 'between'],
    [/turns the play around/, (table) => at(74)(table) && table.view.direction === -1],
  ],
  double: [
    [/must now play two cards|a ×2 hits you/, ({ view }) => view.owed === 2],
    [/draws two/, ({ view }) => view.drawOwed.count === 2],
  ],
  swimming: [
    [/one token left, and every card makes 33/, (table) => lives(2)(table) && at(23)(table) && isStuck(table)],
    [/With no tokens left you swim/, lives(1)],
    [/swimming, and nothing fits/, (table) => lives(1)(table) && isStuck(table)],
    [/is out/, lives(0)],
    [/last player left in the game wins/, ({ view }) => view.options.ending === 'lastSurvivor'],
  ],
  total: [
    [/became 22, so that costs/, lost('elevens')],
    [/57 is safe/, (table) => at(57)(table) && lives(4)(table)],
  ],
  brink: [
    [/A trap! 66/, (table) => at(66)(table) && lost('elevens')(table)],
    [/76 goes back to the player before you/, (table) => at(76)(table) && table.view.turn === 2],
  ],
  slips: [
    [/on a multiple of 11 costs a life|A wrong call costs/, lives(3)],
    [/a card short/, ({ view }) => view.hand.length === 4],
  ],
};

/** By lesson: what its sentences say of the table at which they are said, put to the rules. */
export const LESSON_CLAIMS = { 'skull-king': SKULL_KING, 'lobo-77': LOBO };

/** Words that belong to an option, and are never said without it. */
export const OPTION_WORDS = {
  calls: /\bcall/i,
  standingCosts: /Staying on|leaving the total/,
  kraken: /Kraken/,
  whale: /Whale/,
  loot: /Loot/,
  ghost: /ghost/,
  expansion: /First Mate|Stingray|Locker|Plank|Volley|Enforcer|Wild 15|0\/14/,
  powers: /power/,
  allOrNothing: /all or nothing/i,
};
