import { cardOf } from '../../../rules/skull-king/cards';
import type { State } from '../../../rules/skull-king/state';
import type { Event, Move, View } from '../../../rules/skull-king/types';
import type { NameOf } from '../../../tables/presenter';
import type { MoveWords, Recap } from '../../../tables/recap';
import { moveText } from '../../../text';
import { boxText, skullKingMoves, skullKingTable } from '../text';
import { cardName } from '../text/card-name';
import { contests } from './awards';

export const recap: Recap<State, View, Move, Event> = {
  leadIns: ['bidPlaced', 'riskChosen', 'swept', 'readied'],
  sequels: ['trickEnded'],
  legible: { width: 0.44, height: 0.76 },
  hands: (state) => state.hands,
  round: (view) => view.round,
  situation,
  score: (points) => skullKingTable().sheet.points(points),
  cleanRounds: () => boxText().cleanRounds,
  words,
  contests,
};

function situation({ seat, bids, won, trick, leader, handSizes, round, tricks, phase }: View, nameOf: NameOf) {
  const text = { ...moveText(), ...skullKingMoves() };
  const bid = bids[seat ?? 0];
  const facts =
    bid === null
      ? text.beforeBids(handSizes.length, leader === seat ? null : nameOf(leader))
      : text.tally(bid, won[seat ?? 0]);
  const when = phase === 'playing' || phase === 'plank' ? text.trick(round, tricks.length + 1) : text.round(round);
  return { when, facts, cards: trick.map(({ card }) => card) };
}

function words(move: Move, view: View, nameOf: NameOf): MoveWords {
  const text = { ...moveText(), ...skullKingMoves() };
  const say = ([label, advice]: string[], cards: string[] = []): MoveWords => ({ label, advice, cards });
  switch (move.type) {
    case 'play':
      return say(text.play(cardName(move.card)), [cardOf(move.card)]);
    case 'discard':
      return say(text.discard(move.cards.map((card) => cardName(card))), move.cards);
    case 'bid':
      return say(text.bid(move.tricks));
    case 'shiftBid':
      return say((move.by === 0 ? text.keepBid : text.shiftBid)((view.bids[view.seat ?? 0] ?? 0) + move.by));
    case 'risk':
      return say(move.allOrNothing ? text.allIn : text.playSafe);
    case 'stake':
      return say(move.points > 0 ? text.stake(move.points) : text.noStake);
    case 'chooseLeader':
      return say(move.seat === view.seat ? text.leadYourself : text.giveLead(nameOf(move.seat)));
    case 'walk':
      return say(text.walk(cardName(view.trick[move.place].card)));
    case 'force':
      return say(text.force(nameOf(move.seat)));
    default:
      return say(text.goOn);
  }
}
