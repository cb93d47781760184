import type { Seat } from '../../../rules/game';
import { numberBonus } from '../../../rules/skull-king/bonuses';
import { cardOf } from '../../../rules/skull-king/cards';
import { scheduledRounds } from '../../../rules/skull-king/deck';
import { leadSuit } from '../../../rules/skull-king/follow';
import { isGhost } from '../../../rules/skull-king/ghost';
import { alliesOf } from '../../../rules/skull-king/score';
import { outcomeSoFar } from '../../../rules/skull-king/trick';
import type { View } from '../../../rules/skull-king/types';
import type { Badge, CardModel, Labels, TableModel, Tone, ZoneModel } from '../../../tables/model';
import { backs, handZones, leadsGame } from '../../../tables/parts';
import type { NameOf } from '../../../tables/presenter';
import { cardText, skullKingStory, skullKingTable } from '../text';
import { cardName } from '../text/card-name';
import { nextPlay } from './offer';
import { canMakeBid, isTieBreak, overbid, tricksDone } from './progress';
import { tray } from './tray';

export function table(view: View): TableModel {
  const outcome = outcomeSoFar(view);
  const washed = outcome?.why === 'whale' || outcome?.why === 'whaleNoNumber';
  const played = view.handSizes.map((_, seat): ZoneModel => {
    const cards = view.trick
      .filter((entry) => entry.seat === seat)
      .map(
        ({ card }): CardModel => ({
          face: card,
          was: cardOf(card),
          bonus: numberBonus(card, view.options)?.points,
          winning: outcome?.winner === seat,
          washed: washed && card !== 'whale',
        }),
      );
    return { kind: 'played', seat, cards };
  });
  const hand = view.hand.map((face) => ({ face, bonus: numberBonus(face, view.options)?.points }));
  return {
    arrangement: 'trick',
    seats: view.handSizes.length,
    viewer: view.seat,
    active: view.phase === 'scored' ? [] : view.waiting,
    zones: [
      ...handZones(view.seat, hand, view.handSizes),
      ...(view.phase === 'playing' || view.trick.length > 0 ? played : []),
      ...view.won.map((won, seat): ZoneModel => ({ kind: 'won', seat, cards: backs(won) })),
    ],
    trays: view.won.map((_, seat) => tray(view, seat)),
    nextPlay: nextPlay(view),
    standings: view.standings,
    lastSummary: true,
  };
}

export function labels(view: View, nameOf: NameOf): Labels {
  return {
    status: status(view),
    situation: situation(view, nameOf),
    badges: view.won.map((_, seat) => badge(view, seat, nameOf)),
    centre: centre(view),
  };
}

function status(view: View): Labels['status'] {
  const { options, round, dealt, phase } = view;
  const text = skullKingTable();
  const title = isTieBreak(view) ? text.tieBreak : text.round(round, scheduledRounds(options));
  if (phase === 'bidding') return [title, text.cardsEach(dealt)];
  if (phase === 'over') return [title, ''];
  const trick = text.trick(Math.min(dealt, tricksDone(view) + 1), dealt);
  return [title, `${trick} · ${text.balance(overbid(view))}`];
}

function situation(view: View, nameOf: NameOf): string {
  const { trick, leader, phase, power } = view;
  const [text, story] = [skullKingTable(), skullKingStory()];
  if (power) return story.powerGained(nameOf(power.seat), cardName(power.pirate));
  if (phase === 'scored' || phase === 'over' || tricksDone(view) === view.dealt) return story.roundOver(view.round);
  const winner = outcomeSoFar(view)?.winner;
  const winning = trick.find(({ seat }) => seat === winner);
  return winning ? text.winning(nameOf(winning.seat), cardName(winning.card)) : text.leads(nameOf(leader));
}

function centre({ trick, options }: View): Labels['centre'] {
  const lead = leadSuit(trick, options);
  if (lead === 'open') return null;
  const { lead: title, noSuit } = skullKingTable();
  return lead === 'none' ? { title, text: noSuit } : { title, text: cardText().suits[lead], suit: lead };
}

function badge(view: View, seat: Seat, nameOf: NameOf): Badge {
  const { spoken, tags: tagText } = skullKingTable();
  const won = view.won[seat];
  const tags = tagsOf(view, seat);
  if (isGhost(view.options, seat))
    return { tally: { text: String(won), tone: 'plain' }, tags, out: false, spoken: spoken.won(won) };

  const [bid, score] = [view.bids[seat], view.totals[seat]];
  const allies = [...new Set(alliesOf(view.tricks, seat))].map(nameOf);
  const crowned = leadsGame(view.totals.slice(0, view.seats), seat);
  const coin = tray(view, seat).coins?.at(-1);
  const words = [
    bid === null ? '' : spoken.tally(won, bid),
    bid === null || canMakeBid(view, seat) ? '' : spoken.bidLost,
    coin?.value ? spoken[coin.look === 'coin' ? 'atStake' : 'bonusLost'](coin.value) : '',
    spoken.points(score),
    crowned ? spoken.crowned : '',
    ...tags.map((tag) => `${tag.text}.`),
    allies.length > 0 ? spoken.allied(allies) : '',
  ];
  return {
    tally: bid === null ? { text: '–', tone: 'plain' } : { text: `${won}/${bid}`, tone: outlook(view, seat) },
    score,
    crowned,
    tags: allies.length > 0 ? [...tags, { text: tagText.allies(allies), tone: 'good' }] : tags,
    out: false,
    spoken: words.filter(Boolean).join(' '),
  };
}

/** Good while the bid stands made, and bad once it no longer can be. */
function outlook(view: View, seat: Seat): Tone {
  if (view.phase === 'bidding') return 'plain';
  if (view.won[seat] === view.bids[seat]) return 'good';
  return canMakeBid(view, seat) ? 'plain' : 'bad';
}

function tagsOf(view: View, seat: Seat): Badge['tags'] {
  const { tags } = skullKingTable();
  const choosing = view.phase === 'bidding' || view.phase === 'risking';
  const candidates: [shown: boolean, text: string, tone: Tone][] = [
    [choosing && view.leader === seat, tags.leads, 'plain'],
    [view.phase === 'bidding' && !isGhost(view.options, seat) && !view.waiting.includes(seat), tags.bidIn, 'good'],
    [view.allOrNothing[seat] === true, tags.allIn, 'bad'],
    [view.stakes[seat] > 0, tags.stake(view.stakes[seat]), 'plain'],
  ];
  return candidates.filter(([shown]) => shown).map(([, text, tone]) => ({ text, tone }));
}
