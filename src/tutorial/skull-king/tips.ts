import { isNamedPirate, type Kind, kindOf, suitOf } from '../../rules/skull-king/cards';
import { leadSuit, playable, suitToFollow } from '../../rules/skull-king/trick';
import type { View } from '../../rules/skull-king/types';
import { skullKingTips } from '../../text/tutorial/tips';
import { linesOf } from '../lesson';
import type { Tip } from '../tips';

const line = linesOf(skullKingTips);

function onPlay(id: Parameters<typeof line>[0], when?: Tip<View>['when'], look?: string[]): Tip<View> {
  return { id, say: line(id), asked: 'play', when, look };
}

function meets(...kinds: Kind[]): (view: View) => boolean {
  return ({ hand, trick }) => [...hand, ...trick.map(({ card }) => card)].some((card) => kinds.includes(kindOf(card)));
}

const holds = (kind: Kind) => (view: View) => view.hand.some((card) => kindOf(card) === kind);

function cannotFollow({ hand, trick }: View): boolean {
  const lead = leadSuit(trick);
  return lead !== 'open' && lead !== 'none' && !suitToFollow(hand, trick);
}

/** The most urgent first. */
export const TIPS: Tip<View>[] = [
  { id: 'bid', say: line('bid'), asked: 'bid' },
  { id: 'risk', say: line('risk'), asked: 'risk' },
  onPlay('play'),
  onPlay('follow', ({ hand, trick }) => playable(hand, trick).length < hand.length, ['centre']),
  onPlay('kraken', meets('kraken')),
  onPlay('whale', meets('whale')),
  onPlay('tigress', holds('tigress'), ['hand:tigress']),
  onPlay('made', ({ won, bids, seat }) => seat !== null && won[seat] > 0 && won[seat] === bids[seat]),
  onPlay('black', (view) => cannotFollow(view) && view.hand.some((card) => suitOf(card) === 'black'), ['centre']),
  onPlay('offSuit', (view) => cannotFollow(view) && view.hand.some(suitOf), ['centre']),
  onPlay('circle', meets('pirate', 'mermaid', 'king')),
  onPlay('noSuit', ({ trick }) => leadSuit(trick) === 'none', ['centre']),
  onPlay('escape', holds('escape'), ['hand:escape']),
  onPlay('loot', holds('loot'), ['hand:loot']),
  onPlay('power', ({ options, hand }) => options.powers && hand.some(isNamedPirate)),
  onPlay('ghost', ({ options }) => options.ghost, ['seat:2']),
];
