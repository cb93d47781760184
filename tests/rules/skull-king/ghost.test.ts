import { describe, expect, it } from 'vitest';
import { deriveSeed } from '../../../src/rules/random';
import { skullKing } from '../../../src/rules/skull-king';
import { GHOST } from '../../../src/rules/skull-king/ghost';
import { at } from './table';

const withGhost = (hands, position = {}) => at({ hands, ...position, options: { ghost: true, ...position.options } });
const order = (table) => table.told('played').map((event) => event.seat);

describe('the ghost', () => {
  it('is dealt a hand that nobody sees, and does not bid', () => {
    const state = skullKing.setup({ ...skullKing.presets.house, ghost: true, schedule: 'fives' }, 2, deriveSeed(1));
    expect(skullKing.view(state, GHOST)).toMatchObject({ hand: [], handSizes: [5, 5, 5], waiting: [0, 1] });
    expect(skullKing.moves(state, GHOST)).toEqual([]);
  });

  it('plays its top card second, ignoring suit', () => {
    const table = withGhost(
      [
        ['Y1', 'Y2'],
        ['Y3', 'Y4'],
        ['P9', 'Y5'],
      ],
      { leader: 1 },
    ).play('Y3', 'Y1');
    expect(order(table)).toEqual([1, GHOST, 0]);
    expect(table.state.tricks[0].cards[1].card).toBe('P9');
  });

  it('leads after a win, sets the suit, and is followed by the opener of the round', () => {
    const table = withGhost(
      [
        ['Y1', 'Y2'],
        ['G3', 'Y4'],
        ['B1', 'G5'],
      ],
      { leader: 0, opener: 1 },
    ).play('Y1', 'Y4');
    expect(table.state.won).toEqual([0, 0, 1]);
    expect(table.view(1)).toMatchObject({ trick: [{ seat: GHOST, card: 'G5' }], waiting: [1] });
    expect(order(table.play('G3', 'Y2')).slice(3)).toEqual([GHOST, 1, 0]);
    expect(table.state.totals).toEqual([20, 20]);
  });

  it('plays the Tigress as an Escape', () => {
    expect(withGhost([['Y1'], ['Y2'], ['tigress']]).play('Y1').state.trick[1].card).toBe('tigress:escape');
  });

  it('pays its captor', () => {
    const table = withGhost([['king'], ['Y2'], ['seer']], { bids: [1, 0] }).play('king', 'Y2');
    expect(table.state.totals).toEqual([50, 10]);
  });

  it('uses no power, but the Navigator may name it', () => {
    const options = { powers: true };
    expect(
      withGhost(
        [
          ['Y1', 'Y2'],
          ['Y3', 'Y4'],
          ['gambler', 'G5'],
        ],
        { options },
      ).play('Y1', 'Y3').state.phase,
    ).toBe('playing');
    const table = withGhost(
      [
        ['navigator', 'Y2'],
        ['Y3', 'Y4'],
        ['G1', 'G5'],
      ],
      { options },
    ).play('navigator', 'Y3');
    expect(table.move(0, { type: 'chooseLeader', seat: GHOST }).state.trick).toEqual([{ seat: GHOST, card: 'G5' }]);
  });

  it('leads after a Kraken when it played next', () => {
    const table = withGhost(
      [
        ['kraken', 'Y2'],
        ['Y3', 'Y4'],
        ['G1', 'G5'],
      ],
      { options: { kraken: true } },
    );
    expect(table.play('kraken', 'Y3').state.leader).toBe(GHOST);
  });

  it('makes the players take turns to open, whoever won the last trick', () => {
    expect(
      withGhost([['Y9'], ['Y2'], ['Y3']])
        .play('Y9', 'Y2')
        .ready().state.leader,
    ).toBe(1);
  });
});
