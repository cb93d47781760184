import { type Fields, sameJson } from '../../src/lib/json';
import type { GameId, Seat } from '../../src/rules/game';
import { games } from '../../src/rules/games';
import { seatsUpTo } from '../../src/rules/lists';
import * as lobo from '../../src/rules/lobo-77/cards';
import type { State as LoboState } from '../../src/rules/lobo-77/state';
import * as skullKing from '../../src/rules/skull-king/cards';
import { playsOf, type State as SkullKingState } from '../../src/rules/skull-king/state';
import type { Transition } from '../../src/rules/steps';

// What each game hides, as its rulebook has it. None of this may be derived from `view`, which is what it checks.

interface Secrets {
  /** Fields of the state that no message may hold. */
  fields: string[];
  cards: readonly string[];
  faceUp(state: unknown): string[];
  /** The parts of the state that are not wholly this seat's to know, with the unknown blotted out. */
  blotted(state: unknown, seat: Seat | null): Fields;
}

const BLOT = '?';
const faceDown = (cards: string[]) => cards.map(() => BLOT);
const handsFor = (hands: string[][], seat: Seat | null) =>
  hands.map((hand, owner) => (owner === seat ? hand : faceDown(hand)));
const sealedFor = (choices: unknown[], seat: Seat | null) =>
  choices.map((choice, owner) => (owner === seat || choice === null ? choice : BLOT));

export const SECRETS: Record<GameId, Secrets> = {
  'skull-king': {
    fields: ['seed', 'shuffles', 'hands', 'undealt'],
    cards: skullKing.CARDS,
    faceUp: (state: SkullKingState) => playsOf(state).map(({ card }) => skullKing.cardOf(card)),
    blotted: (state: SkullKingState, seat) => ({
      seed: BLOT,
      hands: handsFor(state.hands, seat),
      undealt: faceDown(state.undealt),
      ...(state.phase === 'bidding' && { bids: sealedFor(state.bids, seat) }),
      ...(state.phase === 'risking' && { allOrNothing: sealedFor(state.allOrNothing, seat) }),
      ...(state.seen && state.seer !== seat && { seen: faceDown(state.seen) }),
      ...(state.smuggler?.seat !== seat && { discarded: faceDown(state.discarded) }),
      ...(state.forcedCard && state.forced?.seat !== seat && { forcedCard: BLOT }),
    }),
  },
  'lobo-77': {
    fields: ['seed', 'shuffles', 'hands', 'deck', 'discarded'],
    cards: lobo.CARDS,
    faceUp: ({ plays }: LoboState) => plays.map(({ card }) => card),
    blotted: (state: LoboState, seat) => ({
      seed: BLOT,
      hands: handsFor(state.hands, seat),
      deck: faceDown(state.deck),
      discarded: faceDown(state.discarded),
    }),
  },
};

function stringsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(stringsIn) : [];
}

/** A view that changes when only the unknown does has told some of it. */
function leakOfView(id: GameId, state: unknown, seat: Seat | null): string | null {
  const twin = { ...(state as Fields), ...SECRETS[id].blotted(state, seat) };
  const [real, blind] = [state, twin].map((each) => games[id].view(each, seat) as Fields);
  const field = Object.keys(real).find((key) => !sameJson(real[key], blind[key]));
  return field ? `"${field}" in the view of ${seat === null ? 'a spectator' : `seat ${seat}`} tells a secret` : null;
}

/** How the steps of a move would tell anyone at the table a secret, or null. */
export function leakIn(id: GameId, seats: number, { moments }: Transition): string | null {
  const { cards, faceUp } = SECRETS[id];
  for (const { event, state } of moments) {
    const named = stringsIn(event).find((word) => cards.includes(word) && !faceUp(state).includes(word));
    if (named) return `the event "${event?.type}" names the hidden card ${named}`;
    for (const seat of [null, ...seatsUpTo(seats)]) {
      const leak = leakOfView(id, state, seat);
      if (leak) return leak;
    }
  }
  return null;
}
