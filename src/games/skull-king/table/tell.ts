import type { Seat } from '../../../rules/game';
import { sum } from '../../../rules/lists';
import { bonusPoints } from '../../../rules/skull-king/bonuses';
import type { Pirate } from '../../../rules/skull-king/cards';
import { leadTaken, type Scored, zerosMade } from '../../../rules/skull-king/highlights';
import { isVolleyCard } from '../../../rules/skull-king/order';
import { tiedLeaders } from '../../../rules/skull-king/round';
import { winningPlay } from '../../../rules/skull-king/trick';
import type { Event, FinishedTrick, Played, View } from '../../../rules/skull-king/types';
import type { Telling } from '../../../tables/cue';
import { toneFor } from '../../../tables/moments';
import type { NameOf } from '../../../tables/presenter';
import { skullKingStory } from '../text';
import { cardName } from '../text/card-name';
import { bidSurvives, keepsBrokenZero, scoreTone, trickTone, wrecksBid, zeroBrokenBy } from './meaning';
import { isLastTrick, isTieBreak } from './progress';
import { sentences, tellLocker, tellTrick } from './reasons';

export function tell(event: Event, view: View, nameOf: NameOf): Telling {
  const story = skullKingStory();
  switch (event.type) {
    case 'dealt':
      if (isTieBreak(view)) return { caption: story.tieBreakDealt(event.cards), banner: story.tieBreakBanner };
      return { caption: story.dealt(event.round, event.cards), banner: story.roundBanner(event.round) };
    case 'bidsShown':
      return {
        caption: story.bidsShown(sum(event.bids), view.dealt),
        banner: story.chant,
      };
    case 'risksShown':
      return { caption: story.allIn(event.allOrNothing.flatMap((allIn, seat) => (allIn ? [nameOf(seat)] : []))) };
    case 'played':
      return tellPlay(event, view, nameOf);
    case 'plankRaised':
      return { caption: story.plankRaised(nameOf(event.seat)) };
    case 'walked':
      return { caption: story.walked(nameOf(event.seat), nameOf(event.victim.seat), cardName(event.victim.card)) };
    case 'forced':
      return { caption: tellForced(event, view, nameOf) };
    case 'leadPassed':
      return { caption: story.leadPassed(nameOf(event.seat), nameOf(event.leader)) };
    case 'trickEnded':
      return tellTrickEnd(event, view, nameOf);
    case 'swept':
      return tellAlliance(view, nameOf);
    case 'powerGained':
      return { caption: tellPower(event, view, nameOf) };
    case 'leaderChosen':
      if (event.leader === event.seat) return { caption: story.leadKept(nameOf(event.seat)) };
      return { caption: story.leaderChosen(nameOf(event.seat), nameOf(event.leader)) };
    case 'smuggled':
      return { caption: story.smuggled(nameOf(event.seat), event.count) };
    case 'staked':
      return { caption: story.staked(nameOf(event.seat), event.points) };
    case 'looked':
      return { caption: (view.undealtCount > 0 ? story.looked : story.sawNothing)(nameOf(event.seat)) };
    case 'bidShifted': {
      const caption = (event.by === 0 ? story.bidKept : story.bidShifted)(nameOf(event.seat), event.bid);
      if (!keepsBrokenZero(event, view)) return { caption };
      return { caption, aside: story.zeroBroken(nameOf(event.seat)), tone: toneFor(view.seat, [event.seat], 'bad') };
    }
    case 'scored':
      return tellScores(event, view, nameOf);
    default:
      return {};
  }
}

function tellPlay({ seat, card }: Played, view: View, nameOf: NameOf): Telling {
  const story = skullKingStory();
  if (card === 'volley') return { caption: (view.handSizes[seat] > 0 ? story.volley : story.lateVolley)(nameOf(seat)) };
  const isAdded = isVolleyCard(view, view.trick.length - 1);
  return { caption: (isAdded ? story.added : story.played)(nameOf(seat), cardName(card)), quiet: true };
}

export function tellPower({ seat, pirate }: { seat: Seat; pirate: Pirate }, view: View, nameOf: NameOf): string {
  const story = skullKingStory();
  const last = view.tricks.at(-1);
  const isBorrowed = last && winningPlay(last)?.card === 'mate';
  return (isBorrowed ? story.powerBorrowed : story.powerGained)(nameOf(seat), cardName(pirate));
}

/** Only its holder is told the card. */
function tellForced({ seat, target }: { seat: Seat; target: Seat }, view: View, nameOf: NameOf): string {
  const story = skullKingStory();
  if (view.forcedCard) return story.forcedYou(nameOf(seat), cardName(view.forcedCard));
  return seat === target ? story.forcedSelf(nameOf(seat)) : story.forced(nameOf(seat), nameOf(target));
}

function tellScores(event: Scored, view: View, nameOf: NameOf): Telling {
  const story = skullKingStory();
  const [own, zeros, lead] = [event.scores[view.seat ?? -1], zerosMade(event.scores), leadTaken(event)];
  const tie = tellTie(view, nameOf);
  const highlights = [
    zeros.length > 0 && story.zerosMade(zeros.map(nameOf)),
    lead && story.takesLead(nameOf(lead.by), event.scores[lead.by].total),
  ];
  if (!own) return { caption: tie ?? story.roundOver(event.round), aside: sentences(...highlights) };
  return {
    caption: story.scored(own.bid, own.won, own.points),
    aside: sentences(...highlights, tie),
    tone: scoreTone(own),
  };
}

/** What the trick costs the viewer comes first, since it matters more to them than who won. */
function tellTrickEnd(trick: FinishedTrick, view: View, nameOf: NameOf): Telling {
  const story = skullKingStory();
  const { winner, leads, bonuses, locker } = trick.outcome;
  const [points, broken] = [bonusPoints(bonuses), zeroBrokenBy(trick, view)];
  const mayPay = (seat: Seat | null): boolean => seat !== null && bidSurvives(trick, view, seat);
  const ruin =
    winner !== null && winner === view.seat && view.won[winner] >= (view.bids[winner] ?? 0)
      ? story.tooMany
      : story.tooFew;
  return {
    caption: sentences(
      wrecksBid(trick, view, view.seat) && ruin,
      tellLocker(trick),
      tellTrick(trick, view.options, nameOf),
      winner === null && !isLastTrick(view) && view.handSizes[leads] > 0 && story.leadsNext(nameOf(leads)),
    ),
    aside: sentences(
      bonuses.length > 0 && mayPay(winner) && (points === 0 ? story.bonusesCancel : story.bonusIfExact(points)),
      locker && mayPay(locker.seat) && story.lockerIfExact(nameOf(locker.seat), bonusPoints(locker.bonuses)),
      broken !== null && story.zeroBroken(nameOf(broken)),
    ),
    tone: trickTone(trick, view),
  };
}

/** Told as the trick is swept, so that the reason for the win is read first. */
function tellAlliance(view: View, nameOf: NameOf): Telling {
  const { winner = null, allies = [] } = view.tricks.at(-1)?.outcome ?? {};
  if (winner === null || allies.length === 0) return {};
  return { caption: skullKingStory().allied(nameOf(winner), allies.map(nameOf)) };
}

export function tellTie(view: View, nameOf: NameOf): string | undefined {
  const tied = view.phase === 'scored' ? tiedLeaders(view) : [];
  return tied.length > 0 ? skullKingStory().tied(tied.map(nameOf)) : undefined;
}
