import type { Seat } from '../game';
import { seatsUpTo } from '../lists';
import { type Rng, seedFrom } from '../random';
import { needsUndealt } from './cards';
import { sortCards } from './deck';
import { isGhost } from './ghost';
import { placeHiddenCards } from './hidden-cards';
import { settle } from './play';
import { result } from './round';
import { forcedCardOf, type State } from './state';
import type { View } from './types';

function ownOnly<Choice>(choices: readonly (Choice | null)[], seat: Seat | null): (Choice | null)[] {
  return choices.map((choice, owner) => (owner === seat ? choice : null));
}

export function view(state: State, seat: Seat | null): View {
  const isPlayer = seat !== null && seat < state.seats;
  return {
    options: state.options,
    seats: state.seats,
    seat,
    phase: state.phase,
    round: state.round,
    dealt: state.dealt,
    hand: isPlayer ? state.hands[seat] : [],
    handSizes: state.hands.map((hand) => hand.length),
    undealtCount: state.undealt.length,
    waiting: state.waiting,
    bids: state.phase === 'bidding' ? ownOnly(state.bids, seat) : state.bids,
    allOrNothing: state.phase === 'risking' ? ownOnly(state.allOrNothing, seat) : state.allOrNothing,
    stakes: state.stakes,
    bidShifts: state.bidShifts,
    won: state.won,
    opener: state.opener,
    leader: state.leader,
    trick: state.trick,
    walks: state.walks,
    tricks: state.tricks,
    power: state.power,
    nextPowers: state.nextPowers,
    seer: state.seer,
    smuggler: state.smuggler,
    forced: state.forced,
    forcedCard: forcedCardOf(state, seat),
    seen: isPlayer && seat === state.seer ? state.seen : null,
    discarded: seat === state.smuggler?.seat ? state.discarded : [],
    sheet: state.sheet,
    totals: state.totals,
    standings: result(state),
  };
}

/** The Smuggler's own view from just before a discard that it never saw confirmed, if no move has been made since. */
function beforeLostDiscard(newest: View, own: readonly (View | undefined)[]): View | null {
  const view = newest.smuggler && own[newest.smuggler.seat];
  const isUnplayed = newest.tricks.length === newest.smuggler?.after && newest.trick.length === 0;
  if (view?.power?.pirate !== 'smuggler' || !isUnplayed) return null;
  const nextAsked = view.nextPowers.find((pirate) => !needsUndealt(pirate) || view.undealtCount > 0);
  return newest.power?.pirate === nextAsked ? view : null;
}

export function sample(views: View[], rng: Rng): State {
  const [newest] = views;
  const own = newest.handSizes.map((_, seat) =>
    views.find((view) => view.seat === seat && view.round === newest.round),
  );
  const now = beforeLostDiscard(newest, own) ?? newest;
  const { hands, undealt, discarded, forcedCard } = placeHiddenCards(now, own, rng);
  const bids = now.bids.map((bid, seat) => bid ?? own[seat]?.bids[seat] ?? null);
  const allOrNothing = now.allOrNothing.map((choice, seat) => choice ?? own[seat]?.allOrNothing[seat] ?? null);
  const secrets = now.phase === 'bidding' ? bids : now.phase === 'risking' ? allOrNothing : null;
  return settle({
    options: now.options,
    seats: now.seats,
    phase: now.phase,
    round: now.round,
    dealt: now.dealt,
    waiting: secrets ? seatsUpTo(now.seats).filter((seat) => secrets[seat] === null) : now.waiting,
    bids,
    allOrNothing,
    stakes: now.stakes,
    bidShifts: now.bidShifts,
    won: now.won,
    opener: now.opener,
    leader: now.leader,
    trick: now.trick,
    walks: now.walks,
    tricks: now.tricks,
    power: now.power,
    nextPowers: now.nextPowers,
    seer: now.seer,
    smuggler: now.smuggler,
    forced: now.forced,
    forcedCard,
    seen: now.seer === null ? null : (own[now.seer]?.seen ?? sortCards(undealt)),
    discarded: sortCards(discarded),
    sheet: now.sheet,
    totals: now.totals,
    seed: seedFrom(rng),
    shuffles: 0,
    hands: hands.map((hand, seat) => (isGhost(now.options, seat) ? hand : sortCards(hand))),
    undealt,
  });
}
