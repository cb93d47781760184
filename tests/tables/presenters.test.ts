import { afterEach, expect, test } from 'vitest';
import { games } from '../../src/rules/games';
import { sum } from '../../src/rules/lists';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { fromPosition as skullKingPosition } from '../../src/rules/skull-king/position';
import { perform, stepsFor } from '../../src/rules/steps';
import { LANGUAGES, language } from '../../src/text/catalogue';
import { presenters } from '../parts';
import { playRandomGame, tables } from '../rules/random-play';

const nameOf = (seat) => ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'][seat];

afterEach(() => {
  language.value = 'en';
});

/** Every move that the controls let a player make, for prompts that list theirs. */
function reachable({ cards, prompt, draw }) {
  const choices = [...cards.flatMap((card) => card.choices), ...(prompt?.choices ?? []), prompt?.done, draw];
  return [...new Set(choices.filter(Boolean).map(({ move }) => JSON.stringify(move)))].sort();
}

test.each(tables(2).filter(({ seats, name }) => name.includes('draw') && [2, 4, 8].includes(seats)))(
  'every step has whole words in every language, and every move a control: $name',
  ({ id, options, seats, name }) => {
    const { game, transitions } = playRandomGame(id, options, seats, name);
    const presenter = presenters[id];
    const steps = transitions.flatMap((transition) => stepsFor(game, transition, 0));
    for (const [index, { event, view, moves }] of steps.entries()) {
      language.value = LANGUAGES[index % LANGUAGES.length];
      const offer = presenter.offer(view, moves, nameOf);
      const words = [
        presenter.labels(view, nameOf),
        presenter.tell(event, view, nameOf),
        offer,
        view.hand.map((face) => presenter.explain(face, view)),
        offer.cards.map(({ refusal }) => refusal && presenter.refusal(refusal)),
      ];
      expect(JSON.stringify(words)).not.toMatch(/undefined|NaN|\[object/);
      const listed = moves.filter(({ type }) => type !== 'call' && type !== 'discard');
      expect(reachable(offer)).toEqual(listed.map((move) => JSON.stringify(move)).sort());
    }
    const cells = presenter.sheet(steps.at(-1).view).rounds.flat();
    expect(cells.map(({ items }) => sum(items.map(({ points }) => points)))).toEqual(
      cells.map(({ change }) => change + 0),
    );
  },
);

function captions(id, state, seat, ...moves) {
  return moves.flatMap((move) => {
    const transition = perform(games[id], state, seat, move);
    state = transition.state;
    return stepsFor(games[id], transition, 0).map(
      ({ event, view }) => presenters[id].tell(event, view, nameOf).caption,
    );
  });
}

test.each([
  [['Y3', 'Y12', 'B7'], 'Cy wins with Black 7: black beats yellow.', 'Cy 님이 검정 7로 땄어요. 검정은 노랑을 이겨요.'],
  [['Y3', 'B9', 'B7'], 'Bo wins with Black 9: the highest black.', 'Bo 님이 검정 9로 땄어요. 가장 높은 검정이에요.'],
  [
    ['Y3', 'G12', 'Y2'],
    'Ann wins with Yellow 3: the highest yellow, the suit led.',
    'Ann 님이 노랑 3으로 땄어요. 리드 수트인 노랑 중 가장 높아요.',
  ],
  [
    ['seer', 'king', 'mermaid'],
    'Cy wins with Mermaid: a Mermaid takes the Skull King.',
    'Cy 님이 인어로 땄어요. 인어는 스컬킹을 잡아요.',
  ],
  [
    ['seer', 'G1', 'gambler'],
    'Ann wins with Seer: the first Pirate wins.',
    'Ann 님이 예언자로 땄어요. 먼저 나온 해적이 이겨요.',
  ],
  [['G9', 'kraken', 'king'], 'The Kraken sinks the trick: nobody wins.', '크라켄이 트릭을 삼켜서 아무도 못 땄어요.'],
])('the trick %j is told with its reason', (trick, ...lines) => {
  const state = skullKingPosition({
    options: { kraken: true },
    hands: [0, 0, [trick[2]]],
    // The viewer's bid holds, or the caption would begin with what the trick cost them.
    bids: [lines[0].startsWith('Ann wins') ? 1 : 0, 0, 0],
    trick: trick.slice(0, 2),
  });
  for (const [index, line] of lines.entries()) {
    language.value = (['en', 'ko'] as const)[index];
    expect(captions('skull-king', state, 2, { type: 'play', card: trick[2] })).toContain(line);
  }
});

test('a wrong call is told with the right sum, and what it cost', () => {
  const state = loboPosition({ hands: [['33', '2'], 5], total: 24 });
  const told = () => captions('lobo-77', state, 0, { type: 'play', card: '33' }, { type: 'call', total: 47 });
  expect(told()).toContain('24 + 33 = 57, not 47. Ann loses a life.');
  language.value = 'ko';
  expect(told()).toContain('24 + 33은 47이 아니라 57이에요. Ann 님이 라이프를 잃었어요.');
});

test('sums are previewed only for a player who turned the assist on', () => {
  const previews = (sums) => {
    const state = loboPosition({
      hands: [['2', '7'], 5],
      total: 48,
      assists: [sums, false].map((on) => ({ sums: on, draws: false })),
    });
    const game = games['lobo-77'];
    return presenters['lobo-77']
      .offer(game.view(state, 0), game.moves(state, 0), nameOf)
      .cards.map(({ preview }) => preview?.text);
  };
  expect(previews(false)).toEqual([undefined, undefined]);
  expect(previews(true)).toEqual(['= 50', '✕ 55']);
});
