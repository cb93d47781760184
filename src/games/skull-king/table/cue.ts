import type { Sound } from '../../../audio/sounds';
import { type Face, kindOf, type Pirate } from '../../../rules/skull-king/cards';
import { isTrickFull } from '../../../rules/skull-king/order';
import type { Event, View } from '../../../rules/skull-king/types';
import type { Cue, Effect } from '../../../tables/cue';
import { beforeView, victory } from '../../../tables/moments';
import { keepsBrokenZero } from './meaning';
import { plankCue, scoreCue, trickCue, volleyMoments, zeroBroken } from './moments';

/** Three drum beats, after which the hands open. */
const CHANT = 3 * 350;

const POWER_EMBLEMS: Record<Pirate, Extract<Effect, { type: 'emblem' }>['prop']> = {
  navigator: 'compass',
  smuggler: 'sabres',
  gambler: 'coin',
  seer: 'spyglass',
  quartermaster: 'sabres',
  enforcer: 'sabres',
};

export function cue(event: Event, view: View): Cue {
  switch (event.type) {
    case 'dealt':
      return { sounds: [{ sound: 'shuffle' }, { sound: 'deal' }], freshDeal: true };
    case 'bidPlaced':
    case 'riskChosen':
      return { sounds: [{ sound: 'select' }] };
    case 'bidsShown':
      return { sounds: [{ sound: 'bidDrums' }], effects: [{ type: 'chant', bids: event.bids }], prelude: CHANT };
    case 'risksShown':
      return {
        effects: event.allOrNothing.flatMap((allIn, seat) => (allIn ? [{ type: 'emblem', seat, prop: 'coin' }] : [])),
      };
    case 'played':
      return {
        sounds: [{ sound: 'place' }, ...stingOf(event.card, view).map((sound) => ({ sound }))],
        ...(event.card === 'volley' && { moments: volleyMoments(event.seat, view) }),
      };
    case 'plankRaised':
      return { sounds: [{ sound: 'heartbeat' }] };
    case 'walked':
      return plankCue(event);
    case 'forced':
      return { sounds: [{ sound: 'pirate' }], effects: [{ type: 'emblem', seat: event.target, prop: 'sabres' }] };
    case 'trickEnded':
      return trickCue(event, view);
    case 'swept':
      return { sounds: [{ sound: 'sweep' }], exit: event.winner ?? 'under' };
    case 'powerGained':
      return {
        sounds: [{ sound: 'select' }],
        effects: [{ type: 'emblem', seat: event.seat, prop: POWER_EMBLEMS[event.pirate] }],
        marksArrivals: true,
      };
    case 'leaderChosen':
    case 'leadPassed':
      return { sounds: [{ sound: 'select' }], effects: [{ type: 'emblem', seat: event.leader, prop: 'compass' }] };
    case 'smuggled':
      return { sounds: [{ sound: 'sweep' }], exit: 'under' };
    case 'staked':
      return event.points > 0
        ? { sounds: [{ sound: 'coins' }], effects: [{ type: 'coins', seats: [event.seat] }] }
        : {};
    case 'bidShifted':
      return keepsBrokenZero(event, view) ? beforeView(0, [zeroBroken(event.seat, 'quartermaster', view)]) : {};
    case 'scored':
      return scoreCue(event, view);
    case 'ended':
      return view.standings ? beforeView(0, [victory(view.seat, view.standings)]) : {};
    default:
      return {};
  }
}

/** A monster saves its voice for its moment, and a trick's last card leaves the air clear for one. */
function stingOf(card: Face, view: View): Sound[] {
  const kind = kindOf(card);
  if (kind === 'number' || isTrickFull(view)) return [];
  if (kind === 'kraken' || kind === 'whale' || kind === 'stingray') return ['heartbeat'];
  if (kind === 'locker' || kind === 'plank' || kind === 'volley') return [];
  if (kind === 'mate') return ['pirate'];
  return [card.startsWith('tigress') ? 'tigress' : kind];
}
