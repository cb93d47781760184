import type { Seat } from '../../../rules/game';
import { bonusPoints, captureBonus } from '../../../rules/skull-king/bonuses';
import { kindOf } from '../../../rules/skull-king/cards';
import {
  type Capture,
  leadTaken,
  type Scored,
  type Spectacle,
  spectaclesOf,
  zerosMade,
} from '../../../rules/skull-king/highlights';
import { cardsLeft, winningPlay } from '../../../rules/skull-king/trick';
import type { FinishedTrick, Played, View } from '../../../rules/skull-king/types';
import type { Cue, Moment } from '../../../tables/cue';
import {
  beforeView,
  bigMoment,
  countOut,
  endOf,
  inTurn,
  newLeader,
  toneFor,
  type Unplaced,
} from '../../../tables/moments';
import { skullKingStory } from '../text';
import { cardName } from '../text/card-name';
import { bidSurvives, scoreTone, trickTone, zeroBrokenBy } from './meaning';
import { monstersIn } from './reasons';

/** The last card is seen to land before the table darkens. */
const LEAD_IN = 250;
/** The plates count up their totals before a new leader is crowned. */
const COUNT_UP = 700;
const VERDICTS = { good: 'bidMade', bad: 'bidMissed', plain: null } as const;

const words = () => skullKingStory().moments;

/** The event does not show a zero break, so the host's pace has no time for that. It comes out of the next pauses. */
export function trickCue(trick: FinishedTrick, view: View): Cue {
  const scenes = spectaclesOf(trick).map((name) => spectacle(name, trick, view));
  const broken = zeroBrokenBy(trick, view);
  if (broken !== null) scenes.push(zeroBroken(broken, winningPlay(trick)?.card ?? '', view));
  const tone = trickTone(trick, view);
  if (scenes.length === 0) return tone === 'bad' ? { sounds: [{ sound: 'lament' }] } : {};
  return beforeView(LEAD_IN, scenes);
}

export function zeroBroken(seat: Seat, face: string, view: View): Unplaced {
  return bigMoment('zeroBroken', 'zeroBroken', {
    seats: [seat],
    faces: [face],
    tone: toneFor(view.seat, [seat], 'bad'),
    words: () => words().zeroBroken,
  });
}

/** The zero bids that were made, then the points, and last whoever they put in front. */
export function scoreCue(event: Scored, view: View): Cue {
  const { scores } = event;
  const [seats, lead, own] = [zerosMade(scores), leadTaken(event), scores[view.seat ?? -1]];
  const tone = toneFor(view.seat, seats, 'good');
  const zeros =
    seats.length > 0 ? [bigMoment('zeroMade', 'zeroMade', { seats, tone, words: () => words().zeroMade })] : [];
  const count = countOut(scores.map(({ points }) => points));
  const verdict = own && VERDICTS[scoreTone(own)];
  if (verdict) count.sounds.push({ sound: verdict, at: count.lasts - 200 });
  const counted = inTurn(0, [...zeros, count]);
  const crowned = lead ? [newLeader(view.seat, lead.by, lead.from, scores[lead.by].total)] : [];
  return { moments: [...counted, ...inTurn(endOf(counted) + COUNT_UP, crowned)], prelude: endOf(counted) };
}

/** It follows its card onto the table. In the round's last trick the cannon only coughs. */
export function volleyMoments(seat: Seat, view: View): Moment[] {
  const fires = view.handSizes[seat] > 0;
  const scene = bigMoment('volley', fires ? 'bust' : 'escape', {
    seats: [seat],
    numbers: [Number(fires)],
    tone: 'plain',
    words: () => (fires ? words().volley : words().lateVolley),
  });
  return inTurn(LEAD_IN, [scene]);
}

/** Losing a Pirate may suit its player, so it is nobody's good or bad news until the trick ends. */
export function plankCue({ victim }: { victim: Played }): Cue {
  const scene = bigMoment('plank', 'pirateTakesMermaid', {
    seats: [victim.seat],
    faces: [victim.card],
    tone: 'plain',
    words: () => words().plank(cardName(victim.card)),
  });
  return beforeView(LEAD_IN, [scene]);
}

const seatsOf = (played: Played[]): Seat[] => played.map(({ seat }) => seat);
const facesOf = (played: Played[]): string[] => played.map(({ card }) => card);

function spectacle(name: Spectacle, trick: FinishedTrick, view: View): Unplaced {
  const { cards, outcome } = trick;
  const tone = trickTone(trick, view);
  const winners = cards.filter((played) => played === winningPlay(trick));
  const others = cardsLeft(cards, outcome).filter((played) => !winners.includes(played));
  const summoners = seatsOf(cards.filter(({ card }) => card === name));
  switch (name) {
    case 'kraken':
      return bigMoment(name, name, { seats: summoners, tone, words: () => words().kraken });
    case 'whale':
    case 'stingray':
      return bigMoment(name, 'whale', {
        seats: winners.length > 0 ? seatsOf(winners) : summoners,
        faces: facesOf([...winners, ...others.filter(({ card }) => card !== name)]),
        numbers: [winners.length],
        tone,
        words: () => words()[winners.length > 0 ? name : (`${name}NoNumber` as const)],
      });
    case 'locker':
      return locker(trick, summoners[0], view);
    case 'alliance':
      return alliance(trick, [...seatsOf(winners), ...outcome.allies], view);
    default:
      return capture(name, trick, winners[0], others, view);
  }
}

function locker(trick: FinishedTrick, seat: Seat, view: View): Unplaced {
  const mayPay = bidSurvives(trick, view, seat);
  const points = bonusPoints(trick.outcome.locker?.bonuses ?? []);
  return bigMoment('locker', 'kraken', {
    seats: [seat],
    faces: facesOf(monstersIn(trick)),
    tone: toneFor(view.seat, mayPay ? [seat] : [], 'good'),
    words: () => ({ title: words().locker, note: mayPay ? words().bonus(points) : words().noMonsterActs }),
  });
}

function alliance(trick: FinishedTrick, seats: Seat[], view: View): Unplaced {
  const hopeful = seats.filter((seat) => bidSurvives(trick, view, seat));
  const mayPay = hopeful[0] === trick.outcome.winner && hopeful.length > 1;
  // A lesson without bids still teaches what an alliance pays.
  const isVoid = !mayPay && view.bids[0] !== null;
  return bigMoment('alliance', 'alliance', {
    seats,
    tone: toneFor(view.seat, mayPay ? hopeful : [], 'good'),
    words: () => (isVoid ? words().voidAlliance : words().alliance),
  });
}

function capture(name: Capture, trick: FinishedTrick, captor: Played, others: Played[], view: View): Unplaced {
  const { why, bonuses } = trick.outcome;
  const taken = others.filter(({ card }) =>
    why === 'mate' ? kindOf(card) === 'pirate' : kindOf(card) !== 'number' && captureBonus(card, why, view.options),
  );
  const points = bidSurvives(trick, view, captor.seat) ? bonusPoints(bonuses) : 0;
  const isMermaid = captor.card === 'mermaid';
  const sound = isMermaid ? 'mermaidTakesKing' : name === 'pirateTakesMermaid' ? name : 'kingTakesPirate';
  const title = name === 'mateTaken' ? (isMermaid ? 'mermaidTakesMate' : 'kingTakesMate') : name;
  return bigMoment(name, sound, {
    seats: [captor.seat],
    faces: facesOf([captor, ...taken]),
    tone: trickTone(trick, view),
    words: () => ({
      title: words().captures[title](taken.length),
      note: points === 0 ? words().takesTrick : words().bonus(points),
    }),
  });
}
