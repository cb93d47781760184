import { cardName } from '../../src/games';
import { contains, sum } from '../../src/rules/lists';
import { cardOf, kindOf, numberOf, suitOf } from '../../src/rules/skull-king/cards';
import { scheduledRounds } from '../../src/rules/skull-king/deck';
import { leadSuit } from '../../src/rules/skull-king/follow';
import { alike, type Claim, seatsIn } from './claims';

const nameOfCard = (card) => cardName('skull-king', card);
const isMonster = ({ card }) => ['kraken', 'whale', 'stingray'].includes(card);
const played = (state, card) => state.trick.find((each) => each.card === card);
/** The cards that neither the Plank nor the Locker has removed. */
const left = (state) =>
  state.trick.filter((each, place) => place !== state.walks && !(played(state, 'locker') && isMonster(each)));
const all = (state, kind) => left(state).filter(({ card }) => kindOf(card) === kind);
const ofSuit = (state, suit) => state.trick.filter(({ card }) => suitOf(card) === suit);
const highest = (cards) =>
  cards.filter(({ card }) => numberOf(card) === Math.max(...cards.map((other) => numberOf(other.card))));
const lowest = (cards) =>
  cards.filter(({ card }) => numberOf(card) === Math.min(...cards.map((other) => numberOf(other.card))));
const contenders = (state) => left(state).filter(({ card }) => !['locker', 'plank', 'volley'].includes(card));
const fleeing = (state) => state.trick.filter(({ card }) => ['escape', 'loot'].includes(kindOf(card)));
const monster = (state) => left(state).findLast(isMonster)?.card;
const firstSuit = (state) => suitOf(all(state, 'number')[0].card);
const nobodyWins = ({ state, next }) => alike(next('swept').state.won, state.won);
const misses = ({ next }, seat) => {
  const { bid, won } = next('scored').state.sheet.at(-1)[seat];
  return bid !== won;
};
const leadsAlone = ({ totals }, seat) => totals.every((total, other) => other === seat || total < totals[seat]);
const usedBy = (seat, pirate, { cards, outcome }) =>
  outcome.winner === seat &&
  cards.some((each, place) => each.card === pirate && place !== outcome.walks) &&
  cards.some((each) => each.seat === seat && [pirate, 'mate'].includes(each.card));
const isRoundOver = ({ hands }) => hands.every((hand) => hand.length === 0);
const nextCardOf = (at, seat) => {
  let next = at.next('played');
  while (next.event.seat !== seat) next = next.next('played');
  return cardOf(next.event.card);
};
const leadsNext = ({ next }, seat) => next('played').state.trick[0].seat === seat;

/** What a reason for winning says of the trick: `card` is the winning play. */
const REASONS: [RegExp, (state, card, ...words: string[]) => boolean][] = [
  [/^a Mermaid takes the Skull King$/, (state, card) => all(state, 'mermaid')[0] === card && all(state, 'king')[0]],
  [/^a Mermaid takes the First Mate$/, (state, card) => all(state, 'mermaid')[0] === card && all(state, 'mate')[0]],
  [/^he beats the First Mate$/, (state, { card }) => card === 'king' && all(state, 'mate').length > 0],
  [/^he beats Pirates$/, (state, { card }) => ['king', 'mate'].includes(card) && all(state, 'pirate').length > 0],
  [/^he beats every number$/, (state, { card }) => ['king', 'mate'].includes(card) && all(state, 'number').length > 0],
  [/^the first (Pirate|Mermaid) wins$/, (state, card, kind) => all(state, kind)[0] === card && all(state, kind)[1]],
  [/^Pirates beat Mermaids$/, (state, card) => all(state, 'pirate')[0] === card && all(state, 'mermaid')[0]],
  [
    /^(Pirate|Mermaid)s beat every number$/,
    (state, card, kind) => all(state, kind)[0] === card && all(state, 'number')[0],
  ],
  [
    /^that beats an Escape$/,
    (state, card) =>
      fleeing(state)[0] &&
      alike(
        fleeing(state),
        contenders(state).filter((other) => other !== card),
      ),
  ],
  [/^no other card here can win$/, (state, card) => alike(contenders(state), [card])],
  [
    /^the first to flee, with nothing stronger here$/,
    (state, card) => alike(fleeing(state), contenders(state)) && fleeing(state)[0] === card && fleeing(state)[1],
  ],
  [
    /^of equal numbers, the first wins$/,
    (state, card) =>
      highest(ofSuit(state, suitOf(card.card)))[0] === card && highest(ofSuit(state, suitOf(card.card)))[1],
  ],
  [
    /^the highest (\w+), the first number’s suit$/,
    (state, card, suit) => firstSuit(state) === suit && alike(highest(ofSuit(state, suit)), [card]),
  ],
  [/^under the Stingray the lowest number wins$/, (state, card) => alike(lowest(all(state, 'number')), [card])],
  [
    /^under the Stingray, the first of the lowest numbers$/,
    (state, card) => lowest(all(state, 'number'))[0] === card && lowest(all(state, 'number'))[1],
  ],
  [/^the highest black$/, (state, card) => alike(highest(ofSuit(state, 'black')), [card])],
  [/^black beats (\w+)$/, (state, { card }, suit) => suitOf(card) === 'black' && firstSuit(state) === suit],
  [
    /^the highest (\w+), the suit led$/,
    (state, card, suit) => leadSuit(state.trick, state.options) === suit && alike(highest(ofSuit(state, suit)), [card]),
  ],
  [/^when all flee, the first wins$/, (state, card) => alike(fleeing(state), state.trick) && state.trick[0] === card],
  [/^under the Whale only numbers count$/, (state, card) => alike(highest(all(state, 'number')), [card])],
  [
    /^under the Whale, the first of the highest numbers$/,
    (state, card) => highest(all(state, 'number'))[0] === card && highest(all(state, 'number'))[1],
  ],
];

function winsBecause([why, holds]: (typeof REASONS)[number]): Claim {
  return [
    new RegExp(`^(@\\d) wins with (.+): ${why.source.slice(1, -1)}\\.`),
    ({ state, next }, seat, name, ...words) => {
      const winning = state.trick.findLast((each) => each.seat === seat);
      return (
        next('swept').state.won[seat] === state.won[seat] + 1 &&
        nameOfCard(winning.card) === name &&
        why.source.match(/Whale|Stingray/)?.[0].toLowerCase() === monster(state) &&
        holds(state, winning, ...words.map((word) => word.toLowerCase()))
      );
    },
  ];
}

/** Every sentence of a Skull King caption, with what must be so for it to be true. */
export const skullKingClaims: Claim[] = [
  [
    /^Round (\d+): (\d+) cards? each\./,
    ({ state }, round, cards) =>
      state.round === round &&
      round <= scheduledRounds(state.options) &&
      state.hands.every((hand) => hand.length === cards),
  ],
  [
    /^A tie-break round: (\d+) cards? each\./,
    ({ state }, cards) =>
      state.round > scheduledRounds(state.options) && state.hands.every((hand) => hand.length === cards),
  ],
  [
    /^The bids add up to (\d+), for (\d+) tricks?\./,
    ({ state }, bids, tricks) => sum(state.bids) === bids && state.hands[0].length === tricks,
  ],
  [
    /^All or nothing: ([@\d, ]+)\./,
    ({ state }, who) =>
      alike(
        seatsIn(who),
        [...state.allOrNothing.keys()].filter((seat) => state.allOrNothing[seat]),
      ),
  ],
  [/^Everyone plays it safe\./, ({ state }) => !state.allOrNothing.includes(true)],
  [
    /^(@\d) plays the Volley, and adds a card after everyone else\./,
    ({ event, next }, seat) => {
      const { cards } = next('trickEnded').event;
      return event.card === 'volley' && cards.at(-1).seat === seat && cards.at(-1).card !== 'volley';
    },
  ],
  [
    /^(@\d) plays the Volley, which adds no card in the last trick\./,
    ({ next }, seat) => {
      const { state } = next('trickEnded');
      return (
        isRoundOver(state) &&
        alike(
          state.trick.filter((each) => each.seat === seat),
          [{ seat, card: 'volley' }],
        )
      );
    },
  ],
  [
    /^(@\d)’s Volley adds (.+)\./,
    ({ state, event }, seat, name) =>
      played(state, 'volley').seat === seat && event.seat === seat && nameOfCard(event.card) === name,
  ],
  [
    /^(@\d)’s Plank must remove one of the Pirates\./,
    ({ state }, seat) => played(state, 'plank').seat === seat && all(state, 'pirate').length > 1,
  ],
  [
    /^(@\d)’s Plank removes (@\d)’s (.+) from the trick\./,
    ({ state, next }, seat, owner, name) => {
      const victim = state.trick[next('trickEnded').event.outcome.walks];
      return played(state, 'plank').seat === seat && victim.seat === owner && nameOfCard(victim.card) === name;
    },
  ],
  [
    /^The Locker swallows the ([^.]+)\./,
    ({ state }, names) =>
      played(state, 'locker') &&
      alike(
        names.split(/, | and /),
        state.trick.filter(isMonster).map(({ card }) => nameOfCard(card)),
      ),
  ],
  [
    /^(@\d)’s Locker earns (\d+) with an exact bid\./,
    ({ state, next }, seat, points) => {
      const earned = next('scored')
        .state.sheet.at(-1)
        [seat].captured.filter((bonus) => bonus.for === 'monster');
      return played(state, 'locker').seat === seat && sum(earned.map((bonus) => bonus.points)) === points;
    },
  ],
  [
    /^(@\d) has no card left, so (@\d) leads\./,
    (at, seat, leader) => at.before.leader === seat && at.state.hands[seat].length === 0 && leadsNext(at, leader),
  ],
  [
    /^(@\d)’s Enforcer draws the card that (@\d) must play next\./,
    (at, seat, target) =>
      usedBy(seat, 'enforcer', at.state.tricks.at(-1)) &&
      at.viewer !== target &&
      nextCardOf(at, target) === at.state.forcedCard,
  ],
  [
    /^(@\d) has the Enforcer draw their own next card\./,
    (at, seat) => usedBy(seat, 'enforcer', at.state.tricks.at(-1)) && nextCardOf(at, seat) === at.state.forcedCard,
  ],
  [
    /^(@\d)’s Enforcer draws your (.+): you must play it next\./,
    (at, seat, name) =>
      usedBy(seat, 'enforcer', at.state.tricks.at(-1)) && nameOfCard(nextCardOf(at, at.viewer)) === name,
  ],
  [
    /^(@\d)’s First Mate uses the (\w+)’s power\./,
    ({ state }, seat, pirate) =>
      ['mate', pirate.toLowerCase()].every((card) => usedBy(seat, card, state.tricks.at(-1))),
  ],
  [
    /^(@\d) plays (.+)\./,
    ({ state }, seat, name) => state.trick.at(-1).seat === seat && nameOfCard(state.trick.at(-1).card) === name,
  ],
  [
    /^Your bid is lost!/,
    (at) => {
      const { state, viewer, next } = at;
      return state.won[viewer] === state.bids[viewer] && next('swept').event.winner === viewer && misses(at, viewer);
    },
  ],
  [
    /^Your bid is out of reach\./,
    (at) => at.next('swept').state.won[at.viewer] < at.state.bids[at.viewer] && misses(at, at.viewer),
  ],
  [
    /^(@\d)’s zero bid is broken\./,
    (at, seat) => {
      const { won } = at.event.type === 'trickEnded' ? at.next('swept').state : at.state;
      return at.state.bids[seat] === 0 && won[seat] === 1 && misses(at, seat);
    },
  ],
  [
    /^Zero bid made: ([@\d, ]+)\./,
    ({ before: { bids, won } }, who) =>
      alike(
        seatsIn(who),
        [...bids.keys()].filter((seat) => bids[seat] + won[seat] === 0),
      ),
  ],
  [
    /^(@\d) takes the lead with (−?\d+)\./,
    ({ before, state }, seat, total) =>
      state.totals[seat] === total && leadsAlone(state, seat) && !leadsAlone(before, seat),
  ],
  ...REASONS.map(winsBecause),
  [/^The Kraken sinks the trick: nobody wins\./, (at) => monster(at.state) === 'kraken' && nobodyWins(at)],
  [
    /^The (Whale|Stingray) finds no number: nobody wins\./,
    (at, name) => monster(at.state) === name.toLowerCase() && all(at.state, 'number').length === 0 && nobodyWins(at),
  ],
  [/^No card is left that can win: nobody does\./, (at) => contenders(at.state).length === 0 && nobodyWins(at)],
  [
    /^Its bonuses cancel out\./,
    ({ event: { outcome } }) => outcome.bonuses.length > 1 && sum(outcome.bonuses.map((bonus) => bonus.points)) === 0,
  ],
  [/^(@\d) leads\./, (at, seat) => !isRoundOver(at.state) && leadsNext(at, seat)],
  [
    /^A bonus of (−?\d+) with an exact bid\./,
    ({ state, next }, points) => {
      const { winner, bonuses } = next('swept').state.tricks.at(-1).outcome;
      return sum(bonuses.map((bonus) => bonus.points)) === points && state.won[winner] <= state.bids[winner];
    },
  ],
  [
    /^Loot allies (.+) with (@\d): \+20 each if (?:a pair|both) make their bids\./,
    ({ before, state, next }, who, winner) => {
      const rows = next('scored').state.sheet.at(-1);
      const isPaid = (seat) =>
        [seat, winner].some((each) => rows[each].bid !== rows[each].won) || rows[seat].forLoot >= 20;
      const looters = all(before, 'loot')
        .map(({ seat }) => seat)
        .filter((seat) => seat !== winner);
      return state.won[winner] > before.won[winner] && alike(seatsIn(who), looters) && looters.every(isPaid);
    },
  ],
  [
    /^(@\d) uses the (\w+)’s power\./,
    ({ state }, seat, pirate) => usedBy(seat, pirate.toLowerCase(), state.tricks.at(-1)),
  ],
  [
    /^(@\d)’s Navigator gives (@\d) the lead\./,
    ({ state, next }, seat, leader) =>
      usedBy(seat, 'navigator', state.tricks.at(-1)) &&
      leader !== seat &&
      next('played').state.trick[0].seat === leader,
  ],
  [/^(@\d)’s Navigator keeps the lead\./, ({ next }, seat) => next('played').state.trick[0].seat === seat],
  [
    /^(@\d)’s Smuggler takes (\d) cards? and discards (\d)\./,
    ({ before, state }, seat, taken, discarded) =>
      state.smuggler.count === taken && before.hands[seat].length - state.hands[seat].length === discarded,
  ],
  [
    /^(@\d)’s (Smuggler|Seer) finds no (?:card to take|undealt card to see)\./,
    ({ state }, seat, pirate) => usedBy(seat, pirate.toLowerCase(), state.tricks.at(-1)) && state.undealt.length === 0,
  ],
  [
    /^(@\d)’s Gambler bets (\d+) on an exact bid\./,
    ({ next }, seat, points) => Math.abs(next('scored').state.sheet.at(-1)[seat].forStake) === points,
  ],
  [/^(@\d)’s Gambler makes no bet\./, ({ next }, seat) => next('scored').state.sheet.at(-1)[seat].forStake === 0],
  [
    /^(@\d)’s Seer has seen the undealt cards\./,
    ({ state }, seat) => state.seer === seat && state.seen.length > 0 && contains(state.undealt, state.seen),
  ],
  [
    /^(@\d)’s Quartermaster (changes|keeps) the bid (?:to|at) (\d+)\./,
    ({ before, state }, seat, verb, bid) =>
      state.bids[seat] === bid && (before.bids[seat] === bid) === (verb === 'keeps'),
  ],
  [
    /^You bid (\d+) and won (\d+): ([+−]?\d+)\./,
    ({ before, state, viewer }, ...told) =>
      alike(told, [before.bids[viewer], before.won[viewer], state.totals[viewer] - before.totals[viewer]]),
  ],
  [/^Round (\d+) is over\./, ({ state }, round) => state.round === round && isRoundOver(state)],
  [
    /^(.+) tie for first, so everyone plays another round\./,
    ({ state, next }, who) =>
      next('dealt').state.round > scheduledRounds(state.options) &&
      alike(
        seatsIn(who),
        [...state.totals.keys()].filter((seat) => state.totals[seat] === Math.max(...state.totals)),
      ),
  ],
];
