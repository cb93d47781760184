import type { Seat } from '../../../rules/game';
import { bonusPoints } from '../../../rules/skull-king/bonuses';
import { kindOf } from '../../../rules/skull-king/cards';
import { leadTaken, type Scored, type Spectacle, spectaclesOf, zerosMade } from '../../../rules/skull-king/highlights';
import type { FinishedTrick, View } from '../../../rules/skull-king/types';
import type { Cue } from '../../../tables/cue';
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
import { bidSurvives, scoreTone, trickTone, winningCard, zeroBrokenBy } from './meaning';

/** The last card is seen to land before the table darkens. */
const LEAD_IN = 250;
/** The plates count up their totals before a new leader is crowned. */
const COUNT_UP = 700;
const VERDICTS = { good: 'bidMade', bad: 'bidMissed', plain: null } as const;

const words = () => skullKingStory().moments;

/** The event does not show a zero break, so the host's pace has no time for that. It comes out of the next pauses. */
export function trickCue(trick: FinishedTrick, view: View): Cue {
  const scenes = spectaclesOf(trick).flatMap((name) => spectacle(name, trick, view) ?? []);
  const broken = zeroBrokenBy(trick, view);
  if (broken !== null) scenes.push(zeroBroken(broken, winningCard(trick) ?? '', view));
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

function spectacle(name: Spectacle, trick: FinishedTrick, view: View): Unplaced | null {
  const { cards, outcome } = trick;
  const tone = trickTone(trick, view);
  const winners = cards.filter(({ seat }) => seat === outcome.winner);
  const others = cards.filter(({ seat }) => seat !== outcome.winner);
  const seatsOf = (played: typeof cards): Seat[] => played.map(({ seat }) => seat);
  const facesOf = (played: typeof cards): string[] => played.map(({ card }) => card);
  const summoners = seatsOf(cards.filter(({ card }) => card === name));
  switch (name) {
    case 'locker':
    case 'stingray':
    case 'mateTaken':
    case 'mateTakesPirate':
      return null;
    case 'kraken':
      return bigMoment(name, name, { seats: summoners, tone, words: () => words().kraken });
    case 'whale':
      return bigMoment(name, name, {
        seats: winners.length > 0 ? seatsOf(winners) : summoners,
        faces: facesOf([...winners, ...others.filter(({ card }) => card !== name)]),
        numbers: [winners.length],
        tone,
        words: () => (winners.length > 0 ? words().whale : words().whaleNoNumber),
      });
    case 'alliance': {
      const seats = [...seatsOf(winners), ...outcome.allies];
      const hopeful = seats.filter((seat) => bidSurvives(trick, view, seat));
      const mayPay = hopeful[0] === outcome.winner && hopeful.length > 1;
      // A lesson without bids still teaches what an alliance pays.
      const isVoid = !mayPay && view.bids[0] !== null;
      return bigMoment(name, name, {
        seats,
        tone: toneFor(view.seat, mayPay ? hopeful : [], 'good'),
        words: () => (isVoid ? words().voidAlliance : words().alliance),
      });
    }
    default: {
      const taken = others.filter(({ card }) => outcome.bonuses.some((bonus) => bonus.for === kindOf(card)));
      const mayPay = bidSurvives(trick, view, winners[0].seat);
      return bigMoment(name, name, {
        seats: seatsOf(winners),
        faces: facesOf([...winners, ...taken]),
        tone,
        words: () => ({
          title: words().captures[name](taken.length),
          note: mayPay ? words().bonus(bonusPoints(outcome.bonuses)) : words().takesTrick,
        }),
      });
    }
  }
}
