import { cardName } from '../../src/games';
import { cardOf, isNamedPirate, kindOf, numberOf, suitOf } from '../../src/rules/skull-king/cards';
import { scoreOf } from '../../src/rules/skull-king/score';
import { judgeTrick } from '../../src/rules/skull-king/trick';
import { lossOf, outcomeOf } from '../rules/random-positions';

const judge = ({ view }, trick) => judgeTrick(trick, view.options, view.handSizes.length);
const after = ({ view, seat }, card) => [...view.trick, { seat, card }];
const wins = (asked, card) => judge(asked, after(asked, card)).winner === asked.seat;
const winningCard = (asked, trick) => trick.findLast(({ seat }) => seat === judge(asked, trick).winner)?.card;
const faces = ({ moves }) => moves.map(({ card }) => card);
const mayPlayAny = (asked) => asked.view.hand.every((card) => faces(asked).map(cardOf).includes(card));
const firstNumber = ({ view }) => view.trick.map(({ card }) => card).find(suitOf);
const isVoid = (asked) => mayPlayAny(asked) && !asked.view.hand.map(suitOf).includes(suitOf(firstNumber(asked)));
const isCharacter = (card) => ['pirate', 'mermaid', 'king'].includes(kindOf(card));
const isMonster = (card) => ['kraken', 'whale', 'stingray'].includes(card);
const LEAVE_SUIT_OPEN = ['escape', 'loot', 'stingray', 'locker', 'plank', 'volley'];

/** The trick after each card that the player may play, where it then holds such a card. There must be one. */
function everyTrickWith(asked, isWanted, claim): boolean {
  const tricks = faces(asked)
    .map((card) => after(asked, card))
    .filter((trick) => trick.some(({ card }) => isWanted(card)));
  return tricks.length > 0 && tricks.every(claim);
}

const sunk = (asked, trick) => judge(asked, trick).winner === null;
const numbersIn = (trick) => trick.filter(({ card }) => kindOf(card) === 'number').map(({ card }) => numberOf(card));
const numberWins = (extreme) => (asked, trick) =>
  numbersIn(trick).length === 0
    ? sunk(asked, trick)
    : numberOf(winningCard(asked, trick)) === extreme(...numbersIn(trick));
const topNumberWins = numberWins(Math.max);
const isCard = (wanted) => (card) => card === wanted;

/** What the seat scores for its bid alone. */
const pointsFor = ({ view }, bid, won, allOrNothing = false) =>
  scoreOf({ bid, won, size: view.dealt, dealt: view.dealt, bonus: 0, allOrNothing }, view.options).points;

/** The events up to the end of the trick, if everyone after the player makes their first move. */
function restOfTrick({ game, state, seat }, card) {
  const events = [];
  let now = game.play(state, seat, { type: 'play', card }, (event) => events.push(event));
  while (!events.some(({ type }) => type === 'trickEnded'))
    now = game.play(now, now.waiting[0], game.moves(now, now.waiting[0])[0], (event) => events.push(event));
  return events;
}

const SKULL_KING = {
  bid: (asked) =>
    asked.moves.every(({ tricks: bid }) =>
      asked.moves.every(({ tricks: won }) => won === bid || pointsFor(asked, bid, won) < pointsFor(asked, bid, bid)),
    ),
  risk: (asked) =>
    pointsFor(asked, 1, 1, true) === 15 * asked.view.dealt &&
    pointsFor(asked, 1, 1) === 10 * asked.view.dealt &&
    pointsFor(asked, 1, 0, true) === 0,
  play: ({ game, state, seat, moves }) => moves.every((move) => move.type === 'play' && !game.check(state, seat, move)),
  follow: (asked) =>
    asked.view.hand.every(
      (card) =>
        faces(asked).map(cardOf).includes(card) ===
        (card === 'wild'
          ? suitOf(firstNumber(asked)) !== 'black'
          : [null, suitOf(firstNumber(asked))].includes(suitOf(card))),
    ),
  leadSuit(asked) {
    const led = asked.view.trick.map(({ card }) => card).filter((card) => suitOf(card) === suitOf(firstNumber(asked)));
    return winningCard(asked, asked.view.trick) === led.toSorted((a, b) => numberOf(b) - numberOf(a))[0];
  },
  black: (asked) =>
    isVoid(asked) &&
    faces(asked).some((card) => suitOf(card) === 'black' && wins(asked, card)) &&
    faces(asked).every((card) => [null, 'black'].includes(suitOf(card)) || !wins(asked, card)),
  offSuit: (asked) =>
    isVoid(asked) &&
    faces(asked)
      .filter(suitOf)
      .every((card) => !wins(asked, card) && suitOf(card) !== 'black'),
  noSuit(asked, said) {
    const [{ card }] = asked.view.trick.filter((played) => !LEAVE_SUIT_OPEN.includes(kindOf(played.card)));
    return mayPlayAny(asked) && !suitOf(card) && said.startsWith(cardName('skull-king', card));
  },
  made: ({ state, seat }) => state.won[seat] === state.bids[seat],
  circle: (asked) =>
    everyTrickWith(
      asked,
      isCharacter,
      (trick) =>
        isMonster(trick.at(-1).card) ||
        ['plank', 'mate'].includes(trick.at(-1).card) ||
        isCharacter(winningCard(asked, trick) ?? 'escape'),
    ),
  escape: (asked) => faces(asked).includes('escape') && (asked.view.trick.length === 0 || !wins(asked, 'escape')),
  tigress: (asked) => ['tigress:pirate', 'tigress:escape'].every((face) => faces(asked).includes(face)),
  kraken: (asked) =>
    everyTrickWith(
      asked,
      (card) => card === 'kraken',
      (trick) => sunk(asked, trick),
    ),
  whale: (asked) =>
    everyTrickWith(
      asked,
      (card) => card === 'whale',
      (trick) => topNumberWins(asked, trick),
    ),
  monsters: (asked) =>
    everyTrickWith(asked, isMonster, (trick) =>
      (trick.findLast(({ card }) => isMonster(card)).card === 'kraken' ? sunk : topNumberWins)(asked, trick),
    ),
  stingray: (asked) => everyTrickWith(asked, isCard('stingray'), (trick) => numberWins(Math.min)(asked, trick)),
  locker: (asked) =>
    everyTrickWith(
      asked,
      isCard('locker'),
      (trick) => winningCard(asked, trick) !== 'locker' && !/kraken|whale|stingray/.test(judge(asked, trick).why),
    ),
  plank: (asked) =>
    everyTrickWith(
      asked,
      isCard('plank'),
      (trick) =>
        winningCard(asked, trick) !== 'plank' &&
        (judge(asked, trick).walks !== null) === trick.some(({ card }) => kindOf(card) === 'pirate'),
    ),
  volley: (asked) =>
    restOfTrick(asked, 'volley').filter(({ type, seat }) => type === 'played' && seat === asked.seat).length === 2,
  mate: (asked) => wins(asked, 'mate') !== asked.view.trick.some(({ card }) => card === 'king' || card === 'mermaid'),
  wild: (asked) => faces(asked).some((card) => numberOf(card) === 15 && suitOf(card) !== 'black'),
  zeroOrTop: (asked) => [':0', ':14'].every((declared) => faces(asked).some((card) => card.endsWith(declared))),
  fives: (asked) => faces(asked).some((card) => /[78]x/.test(card)),
  loot: (asked) => !wins(asked, 'loot') && judge(asked, after(asked, 'loot')).allies.includes(asked.seat),
  power: (asked) =>
    faces(asked)
      .filter(isNamedPirate)
      .every((card) => {
        const events = restOfTrick(asked, card);
        const { winner } = events.find(({ type }) => type === 'trickEnded').outcome;
        return winner !== asked.seat || events.some(({ type }) => type === 'powerGained');
      }),
  ghost: ({ state }) => state.hands.length > state.seats,
};

const losses = (asked) => asked.moves.map((move) => lossOf(asked, move));
const owesDraw = ({ state, seat }) => state.drawOwed.seat === seat;

const LOBO = {
  draw: owesDraw,
  secondDraw: owesDraw,
  thirdDraw: owesDraw,
  play: ({ state, seat }) => state.turn === seat && state.phase === 'playing',
  call: (asked) => outcomeOf(asked, { type: 'call', total: 999 }).events.some(({ type }) => type === 'lifeLost'),
  elevens: (asked) => losses(asked).includes('elevens'),
  bust: (asked) => losses(asked).includes('bust'),
  minus: (asked) => asked.moves.some((move) => move.card === '-10' && lossOf(asked, move) === 'elevens'),
  standing: (asked) =>
    asked.moves.every((move) => !['0', 'x2', 'reverse'].includes(move.card) || lossOf(asked, move) === 'standing'),
  double: ({ state }) => state.turnCards.length + state.owed === 2,
  swimming: ({ state, seat }) => state.lives[seat] === 1,
};

/** By tip: what its sentence says, put to the rules. */
export const CLAIMS = { 'skull-king': SKULL_KING, 'lobo-77': LOBO };
