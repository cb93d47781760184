import { signal } from '@preact/signals';
import { query } from 'bitecs';
import { afterEach, describe, expect, test } from 'vitest';
import { recap } from '../../src/games/skull-king/table';
import { sum } from '../../src/rules/lists';
import { skullKing } from '../../src/rules/skull-king';
import { CARDS, FACES } from '../../src/rules/skull-king/cards';
import { presets } from '../../src/rules/skull-king/options';
import { fromPosition } from '../../src/rules/skull-king/position';
import { stepsFor } from '../../src/rules/steps';
import { Table } from '../../src/systems/table';
import { LANGUAGES, language } from '../../src/text/catalogue';
import { presenters } from '../parts';
import { playRandomGame } from '../rules/random-play';
import { nameOf } from './claims';
import { EXPANDED } from './happenings';

const presenter = presenters['skull-king'];
const expansion = { expansion: true, topNumber: 14, kraken: true, powers: true };
/** These change nothing that the table does not show. */
const UNTOLD = ['bidPlaced', 'riskChosen', 'swept', 'readied', 'ended'];

afterEach(() => {
  language.value = 'en';
});

function after({ options, ...position }, ...moves) {
  const start = fromPosition({ options: { ...expansion, ...options }, bids: [1, 1, 1], ...position });
  const play = (state, move) =>
    skullKing.play(state, state.waiting[0], move.type ? move : { type: 'play', card: move });
  return moves.reduce(play, start);
}

const offerTo = (state, seat = 0) => presenter.offer(skullKing.view(state, seat), skullKing.moves(state, seat), nameOf);
const modelOf = (state) => presenter.table(skullKing.view(state, 0));
const playedIn = ({ zones }) => zones.filter(({ kind }) => kind === 'played').flatMap(({ cards }) => cards);
const facesThat = (mark, state) => playedIn(modelOf(state)).flatMap((card) => (card[mark] ? [card.face] : []));
const tagsOf = (state) =>
  presenter.labels(skullKing.view(state, null), nameOf).badges.map(({ tags }) => tags.map(({ text }) => text).join());

describe.each(EXPANDED.slice(0, 4))('$name', ({ id, options, seats, name }) => {
  const { game, transitions } = playRandomGame(id, options, seats, name);
  const stepsOfSeat = transitions.map((transition) => stepsFor(game, transition, 0));

  test('every step has whole words in each language, and every move a control and a name', () => {
    for (const [index, { event, view, moves }] of stepsOfSeat.flat().entries()) {
      language.value = LANGUAGES[index % LANGUAGES.length];
      const [offer, telling] = [presenter.offer(view, moves, nameOf), presenter.tell(event, view, nameOf)];
      const words = [
        [offer, telling, presenter.labels(view, nameOf), presenter.past(view, nameOf)],
        [...view.hand, ...view.trick.map(({ card }) => card)].map((face) => `${presenter.explain(face, view)}`),
        offer.cards.map(({ refusal }) => refusal && `${presenter.refusal(refusal)}`),
        moves.slice(0, 3).map((move) => recap.words(move, view, nameOf)),
      ];
      expect(JSON.stringify(words)).not.toMatch(/undefined|NaN|\[object|=>/);
      if (!UNTOLD.includes(event.type)) expect(telling.caption, event.type).toBeTruthy();
      const choices = [
        ...offer.cards.flatMap((card) => card.choices),
        ...(offer.prompt?.choices ?? []),
        offer.prompt?.done,
      ];
      const offered = new Set(choices.filter(Boolean).map(({ move }) => JSON.stringify(move)));
      expect(offered).toEqual(
        new Set(moves.filter(({ type }) => type !== 'discard').map((move) => JSON.stringify(move))),
      );
    }
  });

  test('the table holds every card of the trick, and rings the one that takes it', () => {
    const table = new Table(game, presenter, { speed: signal(1), reducedMotion: signal(true) });
    const { Face, InZone, Zone, Winning } = table.world;
    table.resize({ x: 0, y: 0, width: 360, height: 520 });
    table.jump(stepsOfSeat[0][0]);
    for (const step of stepsOfSeat.slice(1, 200).flat()) {
      table.receive([step]);
      while (table.shown.value.view !== step.view) table.tick(5000);
      const lying = [...query(table.world, [InZone])].filter((card) => Zone[InZone[card].zone].kind === 'played');
      expect(lying.map((card) => Face[card].face).sort()).toEqual(step.view.trick.map(({ card }) => card).sort());
      if (step.event.type !== 'trickEnded') continue;
      const ringed = [...query(table.world, [Winning])].map((card) => Zone[InZone[card].zone].seat);
      expect(ringed).toEqual([step.event.outcome.winner].filter((seat) => seat !== null));
    }
  });

  test('the items of every cell of the score sheet add up', () => {
    const cells = presenter.sheet(stepsOfSeat.flat().at(-1).view).rounds.flat();
    expect(cells.map(({ items }) => sum(items.map(({ points }) => points)))).toEqual(
      cells.map(({ change }) => change + 0),
    );
  });
});

test.each(LANGUAGES)('in %s no two cards have the same name', (code) => {
  language.value = code;
  const faces = [...new Set([...CARDS, ...FACES])];
  expect(new Set(faces.map(presenter.cardName)).size).toBe(faces.length);
});

test.each([
  ['G0', [], ['As 0', 'As 14']],
  ['wild', [], ['Green', 'Yellow', 'Purple']],
  ['wild', ['Y3', 'Y4'], ['Play']],
  ['wild', ['B3', 'Y4'], ['Play']],
])('%s after %j is played by %j', (card, trick, labels) => {
  const others = trick.length > 0 ? 0 : 1;
  const state = after({ hands: [[card], others, others], trick, leader: 1 - others });
  expect(offerTo(state).cards[0].choices.map(({ label }) => label)).toEqual(labels);
});

test('no card is called winning while that is the Plank’s choice, and its victim is crossed out once it has walked', () => {
  const raised = after({ hands: [['plank'], 0, 0], trick: ['seer', 'gambler'], leader: 1 }, 'plank');
  expect([facesThat('winning', raised), facesThat('struck', raised)]).toEqual([[], []]);
  expect(offerTo(raised).prompt.choices.map(({ label, detail }) => `${label} ${detail}`)).toEqual([
    '@1 Seer',
    '@2 Gambler',
  ]);
  const walked = { ...raised, phase: 'playing', waiting: [], walks: 0 };
  expect([facesThat('winning', walked), facesThat('struck', walked)]).toEqual([['gambler'], ['seer']]);
});

test('the Locker crosses out a monster, and its coin flies from there to a seat that lost the trick', () => {
  const position = {
    hands: [
      ['locker', 'G1'],
      ['kraken', 'G2'],
      ['G9', 'G3'],
    ],
    bids: [0, 1, 1],
  };
  expect(facesThat('struck', after(position, 'locker', 'kraken'))).toEqual(['kraken']);
  expect(modelOf(after(position, 'locker', 'kraken', 'G9')).trays[0].coins).toEqual([
    { look: 'coin', value: 20, from: 1 },
  ]);
});

test('a Volley’s player has two cards in the trick, may choose the second ahead, and then sits out', () => {
  const position = {
    hands: [
      ['volley', 'G12'],
      ['G5', 'Y1'],
      ['G6', 'Y2'],
    ],
    bids: [2, 1, 1],
  };
  const fired = after(position, 'volley');
  expect(tagsOf(fired)).toEqual(['+1 card', '', '']);
  expect(modelOf(fired).nextPlay.id).not.toBe(modelOf(after(position)).nextPlay.id);
  expect(modelOf(fired).trays[0].row.map(({ look }) => look)).toEqual(['cracked', 'cracked']);
  expect(offerTo(after(position, 'volley', 'G5', 'G6')).instruction).toMatch(/^Your Volley’s card: play green/);
  const last = after(position, 'volley', 'G5', 'G6', 'G12');
  expect([tagsOf(last), modelOf(last).nextPlay]).toEqual([['No card', '', ''], undefined]);
  expect(offerTo(last).instruction).toMatch(/no card for this trick/);
});

test('everyone sees whose card is forced, and only its holder which', () => {
  const state = after({ hands: [['Y2', 'P9'], 1, 1], trick: ['Y6', 'Y8'], leader: 1, forced: { seat: 0, card: 'P9' } });
  expect(tagsOf(state)).toEqual(['Forced', '', '']);
  expect([0, 1, null].map((seat) => offerTo(state, seat).bound?.index)).toEqual([1, undefined, undefined]);
  expect(offerTo(state).instruction).toContain('Purple 9');
  expect(presenter.refusal(offerTo(state).cards[0].refusal)).toContain('Enforcer');
});

test('a near miss under even stakes itemises half of a top number, and none of a second 8', () => {
  const position = { options: { scoring: 'evenStakes' }, hands: [['G14'], ['G8x'], ['G2']], bids: [0, 0, 0] };
  const [[{ items }]] = presenter.sheet(skullKing.view(after(position, 'G14', 'G8x', 'G2'), 0)).rounds;
  expect(items.slice(1).map(({ label, points }) => `${label} ${points}`)).toEqual([
    'Top number 10',
    '8 with a bonus 5',
    'Bonus halved -5',
    'Bonus lost with the bid -5',
  ]);
});

test('under Schmidt’s bonuses no card shows or promises one that is not paid', () => {
  const hands = [['B13', 'mermaid', 'seer', 'tigress'], 4, 4];
  const view = skullKing.view(fromPosition({ options: presets.schmidt, hands }), 0);
  expect(presenter.table(view).zones[0].cards.filter(({ bonus }) => bonus)).toEqual([]);
  expect(view.hand.map((face) => presenter.explain(face, view).match(/\d+/g))).toEqual([null, ['50'], null, ['30']]);
});
