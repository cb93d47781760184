import type { Seat } from '../../../rules/game';
import { ALLIANCE_POINTS } from '../../../rules/skull-king/bonuses';
import { SHIFTS, STAKES, worksAfterLastTrick } from '../../../rules/skull-king/cards';
import { cardsDealt, copiesOf, roundSize } from '../../../rules/skull-king/deck';
import type { Options } from '../../../rules/skull-king/options';
import { scoreOf } from '../../../rules/skull-king/score';
import { playersOf, type Setting, type Tile } from '../../../scorepad/contract';
import type { NameOf } from '../../../tables/presenter';
import { signed } from '../../../text/numbers';
import { cardName } from '../text/card-name';
import { padTileText } from '../text/scorepad';
import { CAPTURE_KINDS, type CaptureKind, facesOfCapture, pointsOfCapture, preyInDeck } from './captures';

function captureTile(kind: CaptureKind, setting: Setting<Options>): Tile[] {
  const text = padTileText();
  const points = pointsOfCapture(kind, setting);
  if (points === 0) return [];
  const faces = facesOfCapture(kind, setting.options);
  const label = (text.captures as Partial<Record<CaptureKind, string>>)[kind] ?? cardName(faces[0]);
  const counts = preyInDeck(kind, setting) > 1;
  // The prey lies on top, as it is what the players look for.
  return [{ kind, value: 0, group: text.captured, label, note: signed(points), faces: faces.toReversed(), counts }];
}

function lootTiles(setting: Setting<Options>, seat: Seat, nameOf: NameOf): Tile[] {
  const text = padTileText();
  if (copiesOf('loot', setting.options, setting.seats) === 0) return [];
  return playersOf(setting)
    .filter((other) => other !== seat)
    .map((other) => ({
      kind: 'loot',
      value: other,
      group: text.alliances,
      label: text.lootOf(nameOf(other)),
      note: text.each(ALLIANCE_POINTS),
      faces: ['loot'],
      counts: true,
    }));
}

function powerTiles({ options, seats, round }: Setting<Options>): Tile[] {
  const text = padTileText();
  if (!options.powers) return [];
  const power = { group: text.powers, counts: false };
  const canStake = cardsDealt(options, seats, round) > 1 || worksAfterLastTrick('gambler');
  const stakes = STAKES.filter((points) => canStake && points > 0).map((value) => ({
    ...power,
    kind: 'stake',
    value,
    label: text.stake(value),
    note: `±${value}`,
    faces: ['gambler'],
  }));
  const shifts = SHIFTS.filter((by) => by !== 0).map((value) => ({
    ...power,
    kind: 'shift',
    value,
    label: cardName('quartermaster'),
    note: text.shift(value),
    shift: value,
    faces: ['quartermaster'],
  }));
  return [...stakes, ...shifts];
}

function riskTiles({ options, seats, round }: Setting<Options>): Tile[] {
  const text = padTileText();
  if (!options.allOrNothing) return [];
  const deal = { size: roundSize(options, round), dealt: cardsDealt(options, seats, round) };
  const { points } = scoreOf({ ...deal, bid: 0, won: 0, bonus: 0, allOrNothing: true }, options);
  const tile = { group: text.risk, label: text.allOrNothing, note: text.orNothing(points) };
  return [{ ...tile, kind: 'allOrNothing', value: 0, faces: [], counts: false }];
}

export function tiles(setting: Setting<Options>, seat: Seat, nameOf: NameOf): Tile[] {
  return [
    ...riskTiles(setting),
    ...CAPTURE_KINDS.flatMap((kind) => captureTile(kind, setting)),
    ...lootTiles(setting, seat, nameOf),
    ...powerTiles(setting),
  ];
}
