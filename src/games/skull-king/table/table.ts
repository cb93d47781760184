import type { Seat } from '../../../rules/game';
import { numberBonus } from '../../../rules/skull-king/bonuses';
import { cardOf, type Face } from '../../../rules/skull-king/cards';
import { scheduledRounds } from '../../../rules/skull-king/deck';
import { leadSuit } from '../../../rules/skull-king/follow';
import { isGhost } from '../../../rules/skull-king/ghost';
import { playingOrder } from '../../../rules/skull-king/order';
import { alliesOf } from '../../../rules/skull-king/score';
import { forcedSeat } from '../../../rules/skull-king/state';
import { cardsLeft, judgeTrick, outcomeSoFar, plankVictims, winningPlay } from '../../../rules/skull-king/trick';
import type { Outcome, Played, View } from '../../../rules/skull-king/types';
import type { Badge, CardModel, Labels, TableModel, Tone, ZoneModel } from '../../../tables/model';
import { backs, handZones, leadsGame } from '../../../tables/parts';
import type { NameOf } from '../../../tables/presenter';
import { cardText, skullKingStory, skullKingTable } from '../text';
import { cardName } from '../text/card-name';
import { nextPlay } from './offer';
import { canMakeBid, isTieBreak, overbid, sitsOut, tricksDone } from './progress';
import { tellPower } from './tell';
import { tray } from './tray';

/** The monster under which colours count for nothing. */
const LEVELLERS: Partial<Record<Outcome['why'], Face>> = {
  whale: 'whale',
  whaleNoNumber: 'whale',
  stingray: 'stingray',
  stingrayNoNumber: 'stingray',
};

export function table(view: View): TableModel {
  const lying = trickCards(view);
  const played = view.handSizes.map(
    (_, seat): ZoneModel => ({ kind: 'played', seat, cards: lying.filter((_, at) => view.trick[at].seat === seat) }),
  );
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
    isScored: view.phase === 'scored',
    lastSummary: true,
  };
}

/** The trick on the table, in the order of play. */
function trickCards(view: View): CardModel[] {
  const { trick, options, walks } = view;
  const outcome = outcomeSoFar(view);
  if (!outcome) return [];
  const leveller = LEVELLERS[outcome.why];
  const winning = winningSoFar(view);
  // A Pirate is not crossed out before it has walked.
  const left = cardsLeft(trick, { walks, locker: outcome.locker });
  return trick.map((played) => ({
    face: played.card,
    was: cardOf(played.card),
    bonus: numberBonus(played.card, options)?.points,
    winning: played === winning,
    washed: leveller ? played.card !== leveller : played.card === 'wild',
    struck: !left.includes(played),
  }));
}

/** The card that would win if the trick ended here. While that depends on whom the Plank removes, none is named. */
function winningSoFar(view: View): Played | undefined {
  const { trick, options, handSizes, walks } = view;
  if (trick.length === 0) return undefined;
  const victims = walks === null ? plankVictims(trick) : [];
  const [first, ...others] = (victims.length > 0 ? victims : [walks]).map((victim) =>
    winningPlay({ cards: trick, outcome: judgeTrick(trick, options, handSizes.length, victim) }),
  );
  return others.every((other) => other === first) ? first : undefined;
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
  const { leader, phase, power, waiting } = view;
  const [text, story] = [skullKingTable(), skullKingStory()];
  if (power) return tellPower(power, view, nameOf);
  if (phase === 'plank') return story.plankRaised(nameOf(waiting[0]));
  if (phase === 'scored' || phase === 'over' || tricksDone(view) === view.dealt) return story.roundOver(view.round);
  const winning = winningSoFar(view);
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
    coin?.look === 'coin' && coin.value ? spoken.atStake(coin.value) : '',
    coin?.look === 'lostCoin' && coin.value && coin.value > 0 ? spoken.bonusLost(coin.value) : '',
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
  const hasPlayed = view.trick.some((played) => played.seat === seat);
  const candidates: [shown: boolean, text: string, tone: Tone][] = [
    [choosing && view.leader === seat, tags.leads, 'plain'],
    [view.phase === 'bidding' && !isGhost(view.options, seat) && !view.waiting.includes(seat), tags.bidIn, 'good'],
    [view.allOrNothing[seat] === true, tags.allIn, 'bad'],
    [view.stakes[seat] > 0, tags.stake(view.stakes[seat]), 'plain'],
    [forcedSeat(view) === seat, tags.forced, 'bad'],
    [playingOrder(view).lastIndexOf(seat) >= view.trick.length && hasPlayed, tags.oneMore, 'plain'],
    [sitsOut(view, seat), tags.sitsOut, 'plain'],
  ];
  return candidates.filter(([shown]) => shown).map(([, text, tone]) => ({ text, tone }));
}
