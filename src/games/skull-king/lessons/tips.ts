import {
  type Card,
  type Face,
  facesOf,
  isNamedPirate,
  isSecondCopy,
  isWild,
  isZeroOrTop,
  type Kind,
  kindOf,
  suitOf,
} from '../../../rules/skull-king/cards';
import { leadSuit, playable, suitToFollow } from '../../../rules/skull-king/follow';
import { judgeTrick } from '../../../rules/skull-king/trick';
import type { Outcome, Played, View } from '../../../rules/skull-king/types';
import { linesOf, type Tip } from '../../../tutorial/lesson';
import { skullKingTips } from '../text';
import { cardName } from '../text/card-name';

type Id = Exclude<keyof ReturnType<typeof skullKingTips>, 'noSuit'>;

const line = linesOf<Id>(skullKingTips);

/** A player with a forced card has no choice to be advised on. */
function onPlay(id: Id, when: Tip<View>['when'] = () => true, look?: string[]): Tip<View> {
  return { id, words: line(id), asked: 'play', when: (view) => !view.forcedCard && when(view), look };
}

const holds = ({ hand }: View, kind: Kind): boolean => hand.some((card) => kindOf(card) === kind);
const onTable = ({ trick }: View, ...kinds: Kind[]): boolean => trick.some(({ card }) => kinds.includes(kindOf(card)));
const meets = (view: View, ...kinds: Kind[]): boolean =>
  onTable(view, ...kinds) || kinds.some((kind) => holds(view, kind));

/** While none of these lies in the trick, the cards rank as usual. */
const isCalm = (view: View): boolean => !onTable(view, 'kraken', 'whale', 'stingray', 'plank', 'mate');

/** Whether the player meets all of these monsters, and no card that could overrule them. */
function meetsOnly(view: View, ...monsters: Kind[]): boolean {
  const isMet = (kind: Kind): boolean => meets(view, kind) === monsters.includes(kind);
  return (['kraken', 'whale', 'stingray', 'locker'] as const).every(isMet);
}

const mayPlay = (view: View, isWanted: (card: Card) => boolean): boolean => playable(view).some(isWanted);

/** How the trick would end if it stopped here, or after these cards of the player's. */
function outcome({ trick, seat, options, handSizes }: View, ...cards: Face[]): Outcome {
  const own = cards.map((card): Played => ({ seat: seat ?? 0, card }));
  return judgeTrick([...trick, ...own], options, handSizes.length);
}

function cannotFollow({ hand, trick, options }: View): boolean {
  const lead = leadSuit(trick, options);
  return lead !== 'open' && lead !== 'none' && !suitToFollow(hand, trick, options);
}

const blacksOf = ({ hand }: View): Face[] => hand.filter((card) => suitOf(card) === 'black').flatMap(facesOf);

function canTrump(view: View): boolean {
  return cannotFollow(view) && isCalm(view) && blacksOf(view).some((card) => outcome(view, card).winner === view.seat);
}

function hasOnlyOffSuits(view: View): boolean {
  return cannotFollow(view) && isCalm(view) && holds(view, 'number') && blacksOf(view).length === 0;
}

function leadSuitIsWinning(view: View): boolean {
  if (view.trick.length === 0) return false;
  const { why } = outcome(view);
  const lead = leadSuit(view.trick, view.options);
  return lead === 'black' ? why === 'black' : lead !== 'none' && why === 'suit';
}

const canAlly = (view: View): boolean => holds(view, 'loot') && outcome(view, 'loot').allies.includes(view.seat ?? 0);

function noSuitWords({ trick, options }: View): string {
  const decider = trick.find((_, index) => leadSuit(trick.slice(0, index + 1), options) === 'none');
  return skullKingTips().noSuit(decider ? cardName(decider.card) : '');
}

/** The most urgent first. Each speaks of the trick as it stands, and waits for one of which it is true. */
export const TIPS: Tip<View>[] = [
  { id: 'bid', words: line('bid'), asked: 'bid' },
  { id: 'risk', words: line('risk'), asked: 'risk' },
  onPlay('play'),
  onPlay('follow', (view) => playable(view).length < view.hand.length, ['centre']),
  onPlay('monsters', (view) => meetsOnly(view, 'kraken', 'whale')),
  onPlay('kraken', (view) => meetsOnly(view, 'kraken')),
  onPlay('whale', (view) => meetsOnly(view, 'whale')),
  onPlay('stingray', (view) => meetsOnly(view, 'stingray')),
  onPlay('locker', (view) => meets(view, 'locker')),
  onPlay('plank', (view) => meets(view, 'plank')),
  onPlay('volley', (view) => holds(view, 'volley') && view.hand.length > 1, ['hand:volley']),
  onPlay('mate', (view) => holds(view, 'mate') && isCalm(view), ['hand:mate']),
  onPlay('wild', (view) => mayPlay(view, isWild), ['hand:wild']),
  onPlay('zeroOrTop', (view) => mayPlay(view, isZeroOrTop)),
  onPlay('fives', (view) => mayPlay(view, isSecondCopy)),
  onPlay('tigress', (view) => holds(view, 'tigress'), ['hand:tigress']),
  onPlay('made', ({ won, bids, seat }) => seat !== null && won[seat] > 0 && won[seat] === bids[seat]),
  onPlay('black', canTrump, ['centre']),
  onPlay('offSuit', hasOnlyOffSuits, ['centre']),
  onPlay('leadSuit', leadSuitIsWinning, ['centre']),
  onPlay('circle', (view) => isCalm(view) && meets(view, 'pirate', 'mermaid', 'king')),
  {
    id: 'noSuit',
    words: noSuitWords,
    asked: 'play',
    when: ({ trick, options, forcedCard }) => !forcedCard && leadSuit(trick, options) === 'none',
    look: ['centre'],
  },
  onPlay(
    'escape',
    (view) => holds(view, 'escape') && (view.trick.length === 0 || outcome(view, 'escape').winner !== view.seat),
    ['hand:escape'],
  ),
  onPlay('loot', canAlly, ['hand:loot']),
  // After the last trick most powers do nothing.
  onPlay('power', ({ options, hand }) => options.powers && hand.length > 1 && hand.some(isNamedPirate)),
  onPlay('ghost', ({ options }) => options.ghost, ['seat:2']),
];
