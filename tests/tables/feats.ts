/** What the awards claim, counted another way: Skull King's from its tricks, and Lobo's from its moves and states. */

const PIRATES = ['navigator', 'smuggler', 'gambler', 'seer', 'quartermaster', 'enforcer', 'tigress:pirate'];
const MONSTERS = ['kraken', 'whale', 'stingray'];

/** The different numbers in a sentence, from the least. */
export function numbersIn(fact) {
  const figures = fact
    .replace('×2', '')
    .replace(/once|einmal|une fois/, '1')
    .replace(/twice|zweimal|deux fois/, '2')
    .match(/\d+/g);
  return distinct(figures.map(Number));
}

const distinct = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
const feat = (count, ...others) => ({ count, numbers: distinct([count, ...others]) });
const add = (items, of) => items.reduce((sum, item) => sum + Number(of(item)), 0);
const longest = (flags) =>
  Math.max(
    ...flags
      .map(Number)
      .join('')
      .split('0')
      .map(({ length }) => length),
  );

function skullKingFeats({ states, transitions }, seat) {
  const ends = transitions.flatMap(({ moments }) => moments).filter(({ event }) => event.type === 'scored');
  const { options } = states[0];
  const rounds = ends.map(({ state: { tricks, bids, totals, allOrNothing } }, at) => {
    const taken = tricks.filter(({ outcome }) => outcome.winner === seat);
    const caught = (captors, prey) =>
      add(taken, (trick) => {
        const cards = trick.cards.filter((_, place) => place !== trick.outcome.walks);
        const isCalm =
          cards.some(({ card }) => card === 'locker') || !cards.some(({ card }) => MONSTERS.includes(card));
        const isCaptor = cards.some((play) => play.seat === seat && captors.includes(play.card));
        return isCalm && isCaptor && add(cards, ({ card }) => prey.includes(card));
      });
    const tops = add(
      taken.flatMap(({ cards }) => cards),
      ({ card }) => (card.slice(1) === String(options.topNumber) ? (card[0] === 'B' ? 20 : 10) : 0),
    );
    const [kings, pirates] = [caught(['mermaid'], ['king']), caught(['king'], PIRATES)];
    const shared =
      options.bonuses === 'schmidt'
        ? 50 * kings + 30 * (pirates + caught(['king'], ['tigress:escape']))
        : tops + 40 * kings + 30 * pirates + 20 * caught(PIRATES, ['mermaid']);
    const fives = add(
      taken.flatMap(({ cards }) => cards),
      ({ card }) => ({ '7x': -5, '8x': 5 })[card.slice(1)] ?? 0,
    );
    const locked = tricks.filter(({ cards }) => cards.some((play) => play.seat === seat && play.card === 'locker'));
    const monsters = add(
      locked.flatMap(({ cards }) => cards),
      ({ card }) => MONSTERS.includes(card),
    );
    const bonus = shared + fives + 30 * caught(['king', 'mermaid'], ['mate']) + 20 * monsters;
    const over = taken.length - bids[seat];
    const isHalved = options.scoring === 'evenStakes' && Math.abs(over) === 1 && !allOrNothing[seat];
    const paid = over === 0 ? bonus : isHalved ? shared / 2 : 0;
    const points = totals[seat] - (ends[at - 1]?.state.totals[seat] ?? 0);
    const place = 1 + add(totals, (total) => total > totals[seat]);
    return { number: at + 1, won: taken.length, over, kings, pirates, bonus, paid, points, place };
  });
  const most = (of, among = rounds) => among.reduce((best, round) => (of(round) >= of(best) ? round : best));
  const [best, worst, last] = [most(({ points }) => points), most(({ points }) => -points), rounds.at(-1)];
  const lowest = most(({ place }) => place, [...rounds.slice(2), last]);
  const total = (of) => feat(add(rounds, of));
  return {
    exact: feat(
      add(rounds, ({ over }) => over === 0),
      rounds.length,
    ),
    streak: feat(longest(rounds.map(({ over }) => over === 0))),
    zeros: total(({ over, won }) => over === 0 && won === 0),
    tricks: total(({ won }) => won),
    kings: total(({ kings }) => kings),
    pirates: total(({ pirates }) => pirates),
    bonuses: total(({ paid }) => paid),
    unpaid: total(({ bonus, paid }) => bonus - paid),
    over: total(({ over }) => over > 0 && over),
    under: total(({ over }) => over < 0 && -over),
    haul: feat(best.points, best.number),
    wreck: feat(Math.max(0, -worst.points), worst.number),
    comeback: { count: lowest.place - last.place, numbers: distinct([lowest.place, lowest.number, last.place]) },
  };
}

function loboFeats({ states, moves }, seat) {
  const plays = moves.map((made, at) => ({ ...made, before: states[at], after: states[at + 1] }));
  const own = plays.filter((play) => play.seat === seat);
  const hurt = own.filter(({ before, after }) => after.lives[seat] < before.lives[seat]);
  const rounds = Array.from({ length: states.at(-1).round }, (_, at) => ({
    lives: states.find(({ round }) => round === at + 1).lives[seat],
    lost: add(hurt, ({ before }) => before.round === at + 1),
  }));
  const mostLost = Math.max(...rounds.map(({ lost }) => lost));
  const count = (of) => feat(add(own, of));
  const cards = plays.filter(({ move }) => move.type === 'play');
  const busts = plays.filter(({ before, after }) => before.total < 77 && after.total >= 77);
  const previous = (bust) => bust.after.plays.findLast((play) => play.seat !== bust.seat)?.seat;
  return {
    unhurt: feat(longest(rounds.map(({ lives, lost }) => lives > 0 && lost === 0))),
    swum: feat(add(rounds, ({ lives, lost }) => lives === 1 && lost === 0)),
    badRound: feat(mostLost, rounds.findLastIndex(({ lost }) => lost === mostLost) + 1),
    brinks: feat(
      add(own, ({ before, after }) => before.total !== 76 && after.total === 76),
      76,
    ),
    traps: feat(add(busts, (bust) => previous(bust) === seat)),
    doubles: count(({ move }) => move.card === 'x2'),
    reverses: count(({ move }) => move.card === 'reverse'),
    busts: feat(add(busts, (bust) => bust.seat === seat)),
    elevens: count(
      ({ before, after }) => after.total !== before.total && [11, 22, 33, 44, 55, 66].includes(after.total),
    ),
    miscalls: count(({ move, after }) => move.type === 'call' && move.total !== null && move.total !== after.total),
    forgotten: feat(add(cards, ({ before, after }) => after.lostSlots[seat] - before.lostSlots[seat])),
  };
}

/** By contest, then by seat: the `count` that decides it, and the `numbers` that its sentence must hold. */
export function countFeats(played) {
  const count = played.game.id === 'lobo-77' ? loboFeats : skullKingFeats;
  const bySeat = Array.from({ length: played.record.seats }, (_, seat) => count(played, seat));
  return Object.fromEntries(Object.keys(bySeat[0]).map((id) => [id, bySeat.map((feats) => feats[id])]));
}
