import { sum } from '../../../rules/lists';
import { bonusPoints, numberBonus } from '../../../rules/skull-king/bonuses';
import {
  type Card,
  type Face,
  isNamedPirate,
  type Kind,
  kindOf,
  needsUndealt,
  numberOf,
  type Pirate,
  suitOf,
  worksAfterLastTrick,
} from '../../../rules/skull-king/cards';
import { leadTaken, type Scored, zerosMade } from '../../../rules/skull-king/highlights';
import { tiedLeaders } from '../../../rules/skull-king/round';
import type { Event, FinishedTrick, View } from '../../../rules/skull-king/types';
import type { Telling } from '../../../tables/cue';
import { toneFor } from '../../../tables/moments';
import type { NameOf } from '../../../tables/presenter';
import { cardText, skullKingStory } from '../text';
import { cardName } from '../text/card-name';
import { bidSurvives, keepsBrokenZero, scoreTone, trickTone, wrecksBid, zeroBrokenBy } from './meaning';
import { isLastTrick, isTieBreak } from './progress';

const nameOfCard = (card: Card | Face): string => cardName(card);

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
      return { caption: story.played(nameOf(event.seat), nameOfCard(event.card)), quiet: true };
    case 'trickEnded':
      return tellTrickEnd(event, view, nameOf);
    case 'swept':
      return tellAlliance(view, nameOf);
    case 'powerGained':
      return { caption: story.powerGained(nameOf(event.seat), nameOfCard(event.pirate)) };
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
  const { winner, leads, bonuses } = trick.outcome;
  const [points, broken] = [bonusPoints(bonuses), zeroBrokenBy(trick, view)];
  const ruin = winner === view.seat ? story.tooMany : story.tooFew;
  return {
    caption: sentences(
      wrecksBid(trick, view, view.seat) && ruin,
      tellTrick(trick, nameOf),
      winner === null && !isLastTrick(view) && story.leadsNext(nameOf(leads)),
    ),
    aside: sentences(
      winner !== null && points > 0 && bidSurvives(trick, view, winner) && story.bonusIfExact(points),
      broken !== null && story.zeroBroken(nameOf(broken)),
    ),
    tone: trickTone(trick, view),
  };
}

function sentences(...said: (string | false | null | undefined)[]): string | undefined {
  return said.filter(Boolean).join(' ') || undefined;
}

export function tellTrick(trick: FinishedTrick, nameOf: NameOf): string {
  const story = skullKingStory();
  const { winner, why } = trick.outcome;
  const winning = trick.cards.find(({ seat }) => seat === winner);
  if (!winning) return why === 'kraken' ? story.kraken : story.whaleNoNumber;
  return story.wins(nameOf(winning.seat), nameOfCard(winning.card), reason(trick));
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

/** Names the strongest thing that the winner beat. */
function reason({ cards, outcome }: FinishedTrick): string {
  const { why } = skullKingStory();
  const { suits } = cardText();
  const beaten = cards.filter(({ seat }) => seat !== outcome.winner).map(({ card }) => card);
  const beat = (kind: Kind): boolean => beaten.some((card) => kindOf(card) === kind);
  const overNumbers = (line: string): string => (beat('number') ? line : why.overEscapes);
  const firstSuit = cards.map(({ card }) => suitOf(card)).find((suit) => suit !== null) ?? 'black';
  switch (outcome.why) {
    case 'king':
      return beat('pirate') ? why.kingOverPirates : overNumbers(why.kingOverNumbers);
    case 'pirate':
      if (beat('pirate')) return why.firstPirate;
      return beat('mermaid') ? why.pirateOverMermaid : overNumbers(why.pirateOverNumbers);
    case 'mermaid':
      return beat('mermaid') ? why.firstMermaid : overNumbers(why.mermaidOverNumbers);
    case 'black':
      if (firstSuit === 'black' || beaten.some((card) => suitOf(card) === 'black'))
        return overNumbers(why.highestBlack);
      return why.blackOver(suits[firstSuit]);
    case 'suit':
      return overNumbers(why.highestOf(suits[firstSuit]));
    case 'mermaidTakesKing':
    case 'firstEscape':
      return why[outcome.why];
    default: {
      const highest = Math.max(...cards.map(({ card }) => numberOf(card)));
      return beaten.some((card) => numberOf(card) === highest) ? why.whaleFirstOfEquals : why.whale;
    }
  }
}

export function explain(face: string, view: View): string {
  const { cards } = skullKingStory();
  const { options } = view;
  const card = face as Card | Face;
  const [kind, suit, bonus] = [kindOf(card), suitOf(card), numberBonus(card, options)];
  if (options.powers && isNamedPirate(card)) return explainPower(card, view);
  if ((kind === 'kraken' || kind === 'whale') && options.kraken && options.whale)
    return `${cards[kind]} ${cards.laterMonster}`;
  if (kind !== 'number') return cards[kind];
  const rank = suit === null || suit === 'black' ? cards.black : cards.colour(cardText().suits[suit]);
  return bonus ? `${rank} ${cards.top(bonus.points)}` : rank;
}

function explainPower(pirate: Pirate, view: View): string {
  const { powers, limitedPowers } = skullKingStory();
  if (!worksAfterLastTrick(pirate) && isLastTrick(view)) return limitedPowers.lastTrick;
  if (needsUndealt(pirate) && view.undealtCount === 0) return limitedPowers.noneUndealt;
  return pirate === 'smuggler' && view.undealtCount === 1 ? limitedPowers.oneUndealt : powers[pirate];
}
