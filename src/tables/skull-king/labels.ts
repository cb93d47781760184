import type { Seat } from '../../rules/game';
import { sum } from '../../rules/lists';
import { SCHEDULES } from '../../rules/skull-king/schedules';
import { judgeTrick, leadSuit } from '../../rules/skull-king/trick';
import type { View } from '../../rules/skull-king/types';
import { cardName, cardText } from '../../text/cards';
import { skullKingTable } from '../../text/skull-king-table';
import type { Badge, Labels, NameOf, Tone } from '../presenter';

export function labels(view: View, nameOf: NameOf): Labels {
  return {
    status: status(view),
    situation: situation(view, nameOf),
    badges: view.won.map((_, seat) => badge(view, seat)),
    centre: centre(view),
  };
}

/** A staged position has won tricks but no history of them. */
function tricksDone({ tricks, won }: View): number {
  return Math.max(tricks.length, sum(won));
}

function status(view: View): Labels['status'] {
  const { options, round, dealt, phase, bids } = view;
  const text = skullKingTable();
  const rounds = SCHEDULES[options.schedule].length;
  const title = round > rounds ? text.tieBreak : text.round(round, rounds);
  if (phase === 'bidding') return [title, text.cardsEach(dealt)];
  const trick = text.trick(Math.min(dealt, tricksDone(view) + 1), dealt);
  return [title, `${trick} · ${text.bidSum(sum(bids.map((bid) => bid ?? 0)))}`];
}

function situation({ trick, options, handSizes, leader }: View, nameOf: NameOf): string {
  const text = skullKingTable();
  const winner = trick.length > 0 ? judgeTrick(trick, options, handSizes.length).winner : null;
  const winning = trick.find(({ seat }) => seat === winner);
  return winning
    ? text.winning(nameOf(winning.seat), cardName('skull-king', winning.card))
    : text.leads(nameOf(leader));
}

function centre({ trick }: View): Labels['centre'] {
  const lead = leadSuit(trick);
  if (lead === 'open') return null;
  const { lead: title, noSuit } = skullKingTable();
  return lead === 'none' ? { title, text: noSuit } : { title, text: cardText().suits[lead], suit: lead };
}

function badge(view: View, seat: Seat): Badge {
  const { spoken } = skullKingTable();
  const won = view.won[seat];
  const tags = tagsOf(view, seat);
  if (seat >= view.seats)
    return { tally: { text: String(won), tone: 'plain' }, tags, out: false, spoken: spoken.won(won) };

  const [bid, score] = [view.bids[seat], view.totals[seat]];
  const words = [
    bid === null ? '' : spoken.tally(won, bid),
    spoken.points(score),
    ...tags.map((tag) => `${tag.text}.`),
  ];
  return {
    tally: bid === null ? { text: '–', tone: 'plain' } : { text: `${won}/${bid}`, tone: outlook(view, won, bid) },
    score,
    tags,
    out: false,
    spoken: words.join(' ').trim(),
  };
}

/** Good while the bid stands made, and bad once it no longer can be. */
function outlook(view: View, won: number, bid: number): Tone {
  if (view.phase === 'bidding') return 'plain';
  if (won === bid) return 'good';
  return won > bid || bid - won > view.dealt - tricksDone(view) ? 'bad' : 'plain';
}

function tagsOf(view: View, seat: Seat): Badge['tags'] {
  const { tags } = skullKingTable();
  const choosing = view.phase === 'bidding' || view.phase === 'risking';
  const allied = view.tricks.some(
    ({ outcome }) => outcome.allies.includes(seat) || (outcome.winner === seat && outcome.allies.length > 0),
  );
  const candidates: [shown: boolean, text: string, tone: Tone][] = [
    [choosing && view.leader === seat, tags.leads, 'plain'],
    [view.phase === 'bidding' && seat < view.seats && !view.waiting.includes(seat), tags.bidIn, 'good'],
    [view.allOrNothing[seat] === true, tags.allIn, 'bad'],
    [view.stakes[seat] > 0, tags.stake(view.stakes[seat]), 'plain'],
    [allied, tags.ally, 'good'],
  ];
  return candidates.filter(([shown]) => shown).map(([, text, tone]) => ({ text, tone }));
}
